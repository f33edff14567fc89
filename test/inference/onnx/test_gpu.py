"""These run wherever ONNX Runtime offers a GPU and NVIDIA's driver is there."""

import ctypes.util

import numpy as np
import onnxruntime
import pytest
from flights import STREET, view

from uav_change_caption import Captioner, InferenceError, Settings
from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.decoder import Decoder
from uav_change_caption.inference.onnx.session import PROVIDERS, SessionConfig
from uav_change_caption.inference.runtime import Runtime
from uav_change_caption.inference.tokens import common_tokens
from uav_change_caption.vision.masks import l2_normalize

LIBRARIES = {"cuda": "cuda", "tensorrt": "nvinfer"}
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


def test_its_features_are_the_cpus(prepared, device):
    exact = Runtime(prepared.bundle, Settings(device="cpu", precision="fp32"))
    ours, theirs = (
        l2_normalize(runtime.encode(view(STREET)).patches) for runtime in (prepared, exact)
    )
    assert prepared.provider == PROVIDERS[device]
    assert (ours * theirs).sum(-1).mean() > 0.995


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
