"""These run wherever ONNX Runtime offers a GPU and NVIDIA's driver is there."""

import ctypes.util

import numpy as np
import onnxruntime
import pytest
from flights import HAMLET, PARKING, STREET, view

from uav_change_caption import Captioner, InferenceError, Settings
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.describer import Describer
from uav_change_caption.inference.detector import Detector
from uav_change_caption.inference.onnx.session import PROVIDERS, SessionConfig
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.tokens import common_tokens
from uav_change_caption.sources.synthetic import rendered_landscape
from uav_change_caption.vision.masks import l2_normalize

LIBRARIES = {"cuda": "cuda", "tensorrt": "nvinfer"}
EXACT = Settings(device="cpu", precision="fp32")
pytestmark = pytest.mark.timeout(1800)  # for two engines on a small board


@pytest.fixture(scope="module", params=LIBRARIES)
def device(request):
    offered = PROVIDERS[request.param] in onnxruntime.get_available_providers()
    if not (offered and all(map(ctypes.util.find_library, ("cuda", LIBRARIES[request.param])))):
        pytest.skip(f"needs a GPU with {request.param}")
    return request.param


@pytest.fixture(scope="module")
def prepared(device, tmp_path_factory):
    bundle = Bundle.open().copy_with_backbone(tmp_path_factory.mktemp(device))
    return Runtime(bundle, Settings(device=device), preparing=True)


@pytest.mark.parametrize("fast", [False, True])
def test_its_features_are_the_cpus(prepared, device, fast):
    built = Runtime(prepared.bundle, Settings(device=device, fast=fast), preparing=True)
    exact = Runtime(prepared.bundle, EXACT.model_copy(update={"fast": fast}))
    ours, theirs = (l2_normalize(each.encode(view(STREET)).patches) for each in (built, exact))
    assert built.provider == PROVIDERS[device]
    assert (ours * theirs).sum(-1).mean() > 0.995


@pytest.mark.parametrize("grey", [False, True])
@pytest.mark.parametrize("size", [(1920, 1080), (700, 500)])
def test_its_detections_are_the_cpus(device, grey, size):
    """The second look's crops come in any size, and so the detector never gets an engine."""
    image = view(PARKING, zoom=size[0] / 1000, size=size)
    image = image[..., [1, 1, 1]].copy() if grey else image
    on_gpu, exact = (Detector.open(Bundle.open(), s) for s in (Settings(device=device), EXACT))
    sessions = [session for session, _ in on_gpu._for_colour + on_gpu._for_grey]
    assert {(s.provider, "int8" in s.name) for s in sessions} == {(PROVIDERS["cuda"], False)}
    ours = np.array([(*each.box, each.confidence) for each in on_gpu.detect(image)])
    for found in exact.detect(image)[:5]:
        assert np.abs(ours - (*found.box, found.confidence)).max(axis=1).min() < 0.02


def test_each_describer_says_what_it_does_on_the_cpu(prepared):
    frame, bundle = prepared.encode(view(HAMLET)), prepared.bundle
    assert bundle.manifest.describers
    for name in bundle.manifest.describers:
        ours, theirs = (
            Describer(bundle, name, SessionConfig(device, 1, 256)) for device in ("cuda", "cpu")
        )
        assert ours.tokens(frame) == pytest.approx(theirs.tokens(frame), abs=0.02)
        assert ours.describe(frame, frame, None) == theirs.describe(frame, frame, None)


def test_a_revisit_finds_the_changes_that_the_cpu_does(prepared, device):
    pictures = [view(HAMLET, scene=rendered_landscape(revisit=r).image) for r in (False, True)]
    ours, theirs = (
        Captioner(settings, model=prepared.bundle.folder).pair(*pictures, revisit=True).brief
        for settings in (Settings(device=device), EXACT)
    )
    assert ours == theirs and "building" in ours


def test_the_decoders_memory_stays_on_it(device, stub_bundle):
    prepared = Runtime(Bundle.open(stub_bundle), Settings(device=device))
    frames = [prepared.encode(view(STREET))] * 2
    decoder = Decoder(stub_bundle, 8, SessionConfig("cuda", 1, 64))
    features = [np.ones(decoder._compare.inputs["features_b"][1:], np.float32)] * 2
    memory = decoder.compare(features, common_tokens(*frames, None, prepared.manifest))
    assert memory.value.device_name() == "cuda"
    assert decoder.decode(memory) == decoder.decode(memory)


def test_flight_captions_with_what_prepare_built(prepared, device):
    def engines():
        return {file: file.stat().st_mtime_ns for file in prepared.bundle.cache.rglob("*.engine")}

    built = engines()
    captioner = Captioner(model=prepared.bundle.folder, device=device)
    caption = captioner.pair(view(STREET - 450), view(STREET - 150))
    assert ("road", "enters") in {(claim.subject, claim.event) for claim in caption.claims}
    assert captioner.describer.runtime.precision == prepared.precision
    assert engines() == built and bool(built) == (device == "tensorrt")


def test_a_cap_that_the_weights_do_not_fit_in_is_an_error(prepared, device):
    if device == "tensorrt":
        pytest.skip("TensorRT's cap is on its workspace alone")
    with pytest.raises(InferenceError, match="cuda"):
        Runtime(prepared.bundle, Settings(device=device, precision="fp32", gpu_memory_mb=64))
