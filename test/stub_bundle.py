"""A bundle with no backbone, for tests in which the model is not the point.

It loads in milliseconds and downloads nothing. Its captions have their motion and no claims.
"""

import json
import shutil

import onnx
from safetensors.numpy import save_file
from support import ROOT

from uav_change_caption.inference.bundle import BACKBONE_FOLDER, BUILT_FOLDER, DEFAULT_BUNDLE
from uav_change_caption.inference.onnx.weights import WEIGHTS_FILE, sha256

RELEASED = ROOT / "test/released/v1/grounded"
ENCODER = """<ir_version: 10, opset_import: ["" : 20]>
stub (float[1, 3, 64, 96] image) => (
    float[1, 8, 12, {channels}] patches, float[1, 8, 12, {subjects}] evidence, float[1] strangeness
) <float[{channels}] lift = {{{ones}}}, int64[1] colour = {{3}}, float absent = {{-9}},
   int64[4] evidence_shape = {{1, 8, 12, {subjects}}}> {{
    cells = AveragePool<kernel_shape = [8, 8], strides = [8, 8]>(image)
    by_patch = Transpose<perm = [0, 2, 3, 1]>(cells)
    grey = ReduceMean(by_patch, colour)
    patches = Add(grey, lift)
    evidence = Expand(absent, evidence_shape)
    strangeness = Constant<value_floats = [0.0]>()
}}"""


def write_stub_bundle(folder):
    """A version 1 bundle, with the shipped subjects and an encoder that sees none of them."""
    manifest = json.loads((RELEASED / "manifest.json").read_text())
    subjects = json.loads((DEFAULT_BUNDLE / "manifest.json").read_text())["subjects"]
    for name in (BACKBONE_FOLDER, BUILT_FOLDER):
        (folder / name).mkdir(parents=True)
    for name in ("compare.onnx", "step.onnx", "vocabulary.json"):
        shutil.copy(RELEASED / name, folder)
    weights = folder / BACKBONE_FOLDER / WEIGHTS_FILE
    save_file({}, weights)

    patches = onnx.load(RELEASED / "encode.onnx").graph.output[0]
    channels = patches.type.tensor_type.shape.dim[-1].dim_value
    ones = ", ".join(["1"] * channels)
    text = ENCODER.format(channels=channels, subjects=len(subjects), ones=ones)
    onnx.save(onnx.parser.parse_model(text), folder / "encode.onnx")

    manifest["graphs"]["encode"]["sha256"] = sha256(folder / "encode.onnx")
    manifest |= {
        "name": "stub",
        "backbone": {"name": "none", "sha256": sha256(weights)},
        "preprocessing": {"width": 96, "height": 64},
        "patch_grid": [8, 12],
        "subjects": subjects,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder
