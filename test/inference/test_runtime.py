import json
import shutil

import numpy as np
import onnx
import onnxruntime
import pytest
from flights import HAMLET, view

from uav_change_caption import BundleError, InferenceError, Settings
from uav_change_caption.inference.bundle import DEFAULT_BUNDLE, Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.onnx import build
from uav_change_caption.inference.onnx import session as sessions
from uav_change_caption.inference.onnx.session import Session, SessionConfig
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.tokens import common_tokens
from uav_change_caption.vision.masks import l2_normalize

without_gpu = pytest.mark.skipif(
    "CUDAExecutionProvider" in onnxruntime.get_available_providers(),
    reason="needs a CPU-only build",
)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundle")


@pytest.fixture
def cuda_without_its_libraries(monkeypatch):
    """ONNX Runtime lists it, and then quietly runs on the CPU."""
    listed = ["CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: listed)


def test_the_shipped_bundle_is_small_and_fits_the_oldest_runtime():
    assert sum(file.stat().st_size for file in DEFAULT_BUNDLE.rglob("*")) < 25e6
    for graph in DEFAULT_BUNDLE.glob("*.onnx"):
        model = onnx.load(graph)
        assert model.ir_version <= 11
        assert max(opset.version for opset in model.opset_import) <= 23
        assert b"site-packages" not in graph.read_bytes()


@pytest.mark.parametrize("name", ["encode.onnx", "detect.onnx", "vocabulary.json", "manifest.json"])
def test_a_missing_or_cut_file_is_named(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:-20])
    with pytest.raises(BundleError, match=f"{name}.*damaged|damaged.*{name}"):
        Bundle.open(copy)
    (copy / name).unlink()
    with pytest.raises(BundleError, match=name):
        Bundle.open(copy)


def test_a_newer_bundle_asks_for_an_upgrade(copy):
    (copy / "manifest.json").write_text(json.dumps({"version": 99}))
    with pytest.raises(BundleError, match="version 99; upgrade"):
        Bundle.open(copy)


def test_other_backbone_weights_are_refused(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"other")
    with pytest.raises(BundleError, match="not the facebook/dinov2-small"):
        Bundle.open().weights(str(tmp_path))


def test_int8_is_used_only_where_it_agrees_with_fp32(describer, monkeypatch, caplog):
    monkeypatch.setitem(build.MIN_COSINE, "int8", 1.1)
    exact = Runtime(Bundle.open(), Settings(device="cpu"))
    assert exact.precision == "fp32"
    assert "int8 differs" in caplog.text
    first, second = (
        l2_normalize(r.encode(view(HAMLET)).patches) for r in (exact, describer.runtime)
    )
    assert (first * second).sum(-1).mean() > 0.97


@without_gpu
def test_asking_for_a_gpu_that_is_not_there_is_an_error():
    with pytest.raises(InferenceError, match=r"cuda was asked for.*onnxruntime-gpu"):
        Runtime(Bundle.open(), Settings(device="cuda"))


@without_gpu
@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_provider_that_does_not_really_run_is_never_claimed(cuda_without_its_libraries, caplog):
    with pytest.raises(InferenceError, match="cuda did not start"):
        Runtime(Bundle.open(), Settings(device="cuda"))
    assert Runtime(Bundle.open(), Settings()).provider == "CPUExecutionProvider"
    assert "Not using cuda" in caplog.text


def test_two_builds_of_the_runtime_get_a_warning_with_the_cure(monkeypatch, caplog):
    monkeypatch.setattr(sessions.metadata, "version", lambda name: "1.23")
    sessions.candidate_devices("cpu")
    assert "pip uninstall onnxruntime onnxruntime-gpu" in caplog.text


def test_threads_do_not_spin(stub_bundle):
    session = Session(Bundle.open(stub_bundle).graph("step"), SessionConfig("cpu", 3, 64))._session
    options = session.get_session_options()
    assert options.get_session_config_entry("session.intra_op.allow_spinning") == "0"
    assert options.intra_op_num_threads == 3


def test_numbers_that_are_not_finite_are_an_error(describer):
    session = describer.runtime.encoder
    image = np.full((1, *session.inputs["image"][1:]), np.nan, np.float32)
    with pytest.raises(InferenceError, match="not finite"):
        session.run(image=image, **({"chosen": np.arange(9)} if describer.runtime.tiles else {}))


def test_the_decoders_memory_stays_on_the_device_and_can_be_read_twice(stub_bundle):
    runtime = Runtime(Bundle.open(stub_bundle), Settings())
    frames = [runtime.encode(view(HAMLET))] * 2
    decoder = Decoder(stub_bundle, 8, SessionConfig(runtime.encoder.placement.device, 1, 64))
    features = [np.ones(decoder._compare.inputs["features_b"][1:], np.float32)] * 2
    memory = decoder.compare(features, common_tokens(*frames, None, runtime.manifest))
    assert memory.value.device_name() == ("cpu" if "CPU" in runtime.provider else "cuda")
    before, words = np.asarray(memory), decoder.decode(memory)
    assert decoder.decode(memory) == words
    assert (np.asarray(memory) == before).all()
