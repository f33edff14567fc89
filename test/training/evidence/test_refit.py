import onnx
import onnxruntime
import torch

from uav_change_caption.inference.bundle import Bundle
from uav_change_caption.training.export.encoder import head_weights, replace_ood_detector
from uav_change_caption.training.models.evidence import OodDetector


def run_heads(encoder, patches):
    graph = onnx.GraphProto(name="heads", input=encoder.graph.output[:1])
    graph.output.extend(encoder.graph.output[1:])
    graph.node.extend(node for node in encoder.graph.node if node.name.startswith("heads."))
    graph.initializer.extend(t for t in encoder.graph.initializer if t.name.startswith("heads."))
    model = onnx.helper.make_model(
        graph, ir_version=encoder.ir_version, opset_imports=encoder.opset_import
    )
    session = onnxruntime.InferenceSession(model.SerializeToString())
    return map(torch.from_numpy, session.run(None, {"patches": patches.numpy()}))


def test_a_new_ood_detector_takes_the_place_of_the_old_and_leaves_the_evidence():
    torch.manual_seed(0)
    bundle = Bundle.open()
    encoder = onnx.load(bundle.graph("encode_fast"))
    weights = head_weights(encoder)
    patches = torch.randn(1, *bundle.manifest.fast.patch_grid, len(weights["mean"]))
    evidence, strangeness = run_heads(encoder, patches)

    detector = OodDetector(len(weights["mean"])).requires_grad_(False)
    for tensor in detector.state_dict().values():
        tensor.uniform_(0.01, 0.02)
    replace_ood_detector(encoder, detector)

    new_evidence, new_strangeness = run_heads(encoder, patches)
    assert torch.equal(new_evidence, evidence)
    assert not torch.allclose(new_strangeness, strangeness)
    gist = (patches.mean((1, 2)) - weights["mean"]) / weights["spread"]
    torch.testing.assert_close(new_strangeness, detector(gist), rtol=1e-4, atol=0)
