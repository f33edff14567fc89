import huggingface_hub

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.inference.onnx.weights import revision_of


def test_the_backbone_is_fetched_by_its_commit_wherever_main_has_moved(monkeypatch):
    weights = Bundle.open().weights()

    def download(name, file, revision=None):
        assert revision == revision_of(weights) is not None
        return weights

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    assert Bundle.open().weights() == weights
