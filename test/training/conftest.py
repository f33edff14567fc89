import gc
from functools import cache

import pytest
from torch.onnx._internal.exporter._registration import ONNXRegistry

# The exporter builds this table anew for each graph, which is a third of its time.
_REGISTRY = staticmethod(cache(ONNXRegistry.from_torchlib))


@pytest.fixture(scope="module", autouse=True)
def _quick_pytorch():
    # The collector would walk PyTorch's and transformers' million objects again and again.
    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ONNXRegistry, "from_torchlib", _REGISTRY)
        yield
    gc.unfreeze()
