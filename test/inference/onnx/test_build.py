"""The encoder's forms for each device, and the choice among them. All run on the CPU here."""

import json
from functools import partial

import numpy as np
import onnx
import pytest
from flights import HAMLET, view
from onnxruntime.quantization import quantize_dynamic
from safetensors.numpy import save_file

from uav_change_caption import InferenceError, Settings
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.onnx import build, hardware, quantize
from uav_change_caption.inference.onnx.session import Session, SessionConfig
from uav_change_caption.inference.onnx.weights import EXTERNAL_WEIGHTS_KEY
from uav_change_caption.vision.masks import l2_normalize
from uav_change_caption.vision.preprocessing import Preprocessing

ON_CPU = SessionConfig("cpu", 2, 64)
TINY = Preprocessing(width=8, height=6)
GRAPH = """
<ir_version: 10, opset_import: ["" : 20, "com.microsoft" : 1]>
tiny (float[1, 3, 6, 8] image, float[8, 8] q, float[8, 8] k, float[8, 8] v)
    => (float[3, 6, 8] patches, float[3, 6, 8] evidence)
    <int64[1] first = {0}, float large = {1e6}> {
    tokens = Squeeze(image, first)
    query = MatMul(tokens, q)
    key = MatMul(tokens, k)
    value = MatMul(tokens, v)
    patches = com.microsoft.MultiHeadAttention<num_heads = 2>(query, key, value)
    evidence = Mul(patches, large)
}"""


@pytest.fixture
def tiny(tmp_path):
    """A weightless graph and its weights. Its head would overflow in FP16."""
    model = onnx.parser.parse_model(GRAPH)
    external = {name: (name, name == "k") for name in "qkv"}
    onnx.helper.set_model_props(model, {EXTERNAL_WEIGHTS_KEY: json.dumps(external)})
    onnx.save(model, tmp_path / "encode.onnx")
    random = np.random.default_rng(0)
    weights = {name: random.normal(0, 0.3, (8, 8)).astype(np.float32) for name in external}
    weights["v"][:, 0] = 0  # a column with no scale
    save_file(weights, tmp_path / "model.safetensors")
    return tmp_path / "encode.onnx", tmp_path / "model.safetensors"


@pytest.fixture
def start(tiny, tmp_path, monkeypatch):
    """Opens the tiny encoder on a stand-in for a GPU, and returns the placement that it got."""

    def on_the_cpu(graph, placement):
        session = Session(graph, ON_CPU)
        session.wanted = placement
        return session

    def start(device, precision="auto", gpu_memory_mb=300, **options):
        settings = Settings(device=device, precision=precision, gpu_memory_mb=gpu_memory_mb)
        graph, weights = tiny
        return build.open_encoder(
            graph, lambda: weights, tmp_path / "cache", TINY, settings, **options
        ).wanted

    monkeypatch.setattr(build, "Session", on_the_cpu)
    monkeypatch.setattr(build, "candidate_devices", lambda device: [device])
    return start


@pytest.mark.parametrize(
    ("write", "tolerance"),
    [
        (quantize.write_int8, 0.06),
        (partial(quantize.write_for_gpu, half=False, standard=False), 0),
        (partial(quantize.write_for_gpu, half=False, standard=True), 1e-5),
        (partial(quantize.write_for_gpu, half=True, standard=False), 0.005),
        (partial(quantize.write_for_gpu, half=True, standard=True), 0.005),
    ],
    ids=["int8", "cuda", "tensorrt", "cuda fp16", "tensorrt fp16"],
)
def test_each_form_gives_what_fp32_gives(tiny, tmp_path, write, tolerance):
    quantize.write_fp32(*tiny, tmp_path / "exact.onnx")
    write(*tiny, tmp_path / "other.onnx")
    exact, other = (
        Session(tmp_path / name, ON_CPU).run(image=TINY.tensor(view(HAMLET)))
        for name in ("exact.onnx", "other.onnx")
    )
    assert other["patches"] == pytest.approx(exact["patches"], abs=tolerance)
    assert other["evidence"] == pytest.approx(exact["evidence"], abs=tolerance * 1e6)


def test_int8_is_what_onnx_runtimes_own_quantiser_makes(tiny, tmp_path):
    quantize.write_int8(*tiny, tmp_path / "ours.onnx")
    quantize.write_for_gpu(*tiny, tmp_path / "whole.onnx", half=False, standard=False)
    quantize_dynamic(
        tmp_path / "whole.onnx",
        tmp_path / "theirs.onnx",
        ["MatMul"],
        per_channel=True,
        reduce_range=True,
    )
    ours, theirs = (
        Session(tmp_path / name, ON_CPU).run(image=TINY.tensor(view(HAMLET)))["patches"]
        for name in ("ours.onnx", "theirs.onnx")
    )
    assert ours == pytest.approx(theirs, abs=1e-6)


def test_the_shipped_encoder_for_tensorrt_has_only_standard_operators(describer, tmp_path):
    bundle, built = Bundle.open(), tmp_path / "built.onnx"
    quantize.write_for_gpu(bundle.graph("encode"), bundle.weights(), built, True, True)
    assert {node.domain for node in onnx.load(built).graph.node} == {""}
    assert "Resize" not in {node.op_type for node in onnx.load(built).graph.node}
    assert built.stat().st_size < 0.6 * bundle.weights().stat().st_size
    image = bundle.manifest.preprocessing.tensor(view(HAMLET))
    half = l2_normalize(Session(built, ON_CPU).run(image=image)["patches"][0])
    flown = describer.runtime.encode(view(HAMLET)).directions
    assert (half * flown).sum(-1).mean() > 0.97


@pytest.mark.parametrize("device", ["cuda", "tensorrt"])
def test_fp16_flies_only_after_prepare_has_compared_it_on_that_gpu(start, device, monkeypatch):
    assert start(device).precision == "fp32"
    assert start(device, preparing=True).precision == "fp16"
    assert start(device).precision == "fp16"
    assert start(device, "fp32").precision == "fp32"
    monkeypatch.setattr(hardware, "_gpu", lambda: "another card")
    assert start(device).precision == "fp32"


def test_fp16_that_differs_is_never_used(start, monkeypatch, caplog):
    monkeypatch.setitem(build.MIN_COSINE, "fp16", 1.1)
    assert start("cuda", preparing=True).precision == start("cuda").precision == "fp32"
    assert "fp16 differs" in caplog.text


def test_fp16_that_overflows_is_never_used(start, monkeypatch, caplog):
    run = Session.run

    def overflowing(session, **inputs):
        if "fp16" in session.name:
            raise InferenceError("numbers that are not finite")
        return run(session, **inputs)

    monkeypatch.setattr(Session, "run", overflowing)
    assert start("cuda", preparing=True).precision == start("cuda").precision == "fp32"
    assert "not finite" in caplog.text


def test_engines_are_kept_apart_by_model_precision_cap_gpu_and_tensorrt(start, tiny, monkeypatch):
    folders = [start("tensorrt").engines, start("tensorrt", preparing=True).engines]
    assert start("tensorrt").engines == folders[1]
    folders.append(start("tensorrt", weights_sha256="0123abcd").engines)
    folders.append(start("tensorrt", gpu_memory_mb=200).engines)
    monkeypatch.setattr(hardware, "_gpu", lambda: "another card")
    folders.append(start("tensorrt").engines)
    monkeypatch.setattr(hardware, "_tensorrt_versions", lambda: ["101600"])
    folders.append(start("tensorrt").engines)
    model = onnx.load(tiny[0])
    model.graph.initializer[1].float_data[0] = 2
    onnx.save(model, tiny[0])
    folders.append(start("tensorrt").engines)
    assert len(set(folders)) == 7


@pytest.mark.parametrize("output", ["patches", "evidence"])
@pytest.mark.parametrize("precision", ["auto", "fp32"])
def test_a_gpu_that_computes_wrongly_in_every_precision_is_not_used(
    start, monkeypatch, caplog, precision, output
):
    run = Session.run

    def miscomputing(session, **inputs):
        outputs = run(session, **inputs)
        if session.wanted.device == "tensorrt":
            outputs[output] = outputs[output][..., ::-1]
        return outputs

    monkeypatch.setattr(Session, "run", miscomputing)
    for preparing in (True, False):
        with pytest.raises(InferenceError, match="tensorrt computes the encoder wrongly"):
            start("tensorrt", precision, preparing=preparing)
    monkeypatch.setattr(build, "candidate_devices", lambda device: ["tensorrt", "cuda"])
    assert start("auto", precision).device == "cuda"

    monkeypatch.setattr(Session, "run", run)
    assert start("auto", precision, preparing=True).device == "tensorrt"


@pytest.mark.parametrize("damage", ["cut", "zeroed"])
@pytest.mark.parametrize("name", ["encode-fp32.onnx", "encode-fp32.weights", "encode-int8.onnx"])
def test_a_damaged_build_is_made_again(start, tmp_path, caplog, name, damage):
    precision = "auto" if "int8" in name else "fp32"
    start("cpu", precision)
    (built,) = tmp_path.glob(f"cache/*/{name}")
    whole = built.read_bytes()
    half = len(whole) // 2
    built.write_bytes(whole[:half] + (bytes(8) + whole[half + 8 :] if damage == "zeroed" else b""))
    start("cpu", precision)
    assert built.read_bytes() == whole
    assert "is damaged" in caplog.text


def test_a_build_with_no_checksum_still_opens_where_it_cannot_be_made_again(start, tiny, tmp_path):
    start("cpu")
    for checksum in tmp_path.glob("cache/*/*.sha256"):
        checksum.unlink()
    tiny[1].unlink()
    assert start("cpu").precision == "int8"


def test_only_prepare_replaces_an_engine_that_does_not_load(start, monkeypatch):
    engines, session = start("tensorrt").engines, build.Session

    def loading(graph, config):
        if config.engines == engines and engines.exists():
            raise InferenceError("the engine is damaged")
        return session(graph, config)

    engines.mkdir()
    monkeypatch.setattr(build, "Session", loading)
    with pytest.raises(InferenceError):
        start("tensorrt")
    assert engines.exists()
    start("tensorrt", preparing=True)
    assert not engines.exists()
