import json
import shutil

import onnx
import pytest
from flights import HAMLET, view

from uav_change_caption import Captioner, SettingsError
from uav_change_caption.cli.main import main
from uav_change_caption.inference.bundle import DEFAULT_BUNDLE
from uav_change_caption.inference.onnx.weights import sha256

GRID = (10, 16)


def bundle_with(folder, fast):
    manifest = json.loads((folder / "manifest.json").read_text()) | {"fast": fast}
    manifest["graphs"].pop("encode_fast", None)
    if fast:
        digest = sha256(folder / "encode_fast.onnx")
        manifest["graphs"]["encode_fast"] = manifest["graphs"]["encode"] | {"sha256": digest}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.fixture
def copy(tmp_path):
    folder = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundle")
    (folder / "built").mkdir()
    return folder


def test_the_fast_graph_and_its_input_are_used(copy, capsys):
    outputs, nodes = [], []
    for output in onnx.load(copy / "encode.onnx").graph.output:
        name, shape = output.name, [side.dim_value for side in output.type.tensor_type.shape.dim]
        shape[1:3] = GRID if len(shape) == 4 else shape[1:3]
        outputs.append(f"float{shape} {name}")
        nodes.append(f"{name}_shape = Constant<value_ints = {shape}>()")
        nodes.append(f"{name} = Expand(level, {name}_shape)")
    graph = f"""<ir_version: 10, opset_import: ["" : 20]>
        blind (float[1, 3, 20, 32] image) => ({", ".join(outputs)})
        <float level = {{-9}}> {{ {" ".join(nodes)} }}"""
    onnx.save(onnx.parser.parse_model(graph), copy / "encode_fast.onnx")
    bundle_with(copy, {"preprocessing": {"width": 32, "height": 20}, "patch_grid": GRID})

    assert main(["prepare", "--model", str(copy), "--set", "fast=true"]) == 0
    assert "aerial-edge-fast@" in capsys.readouterr().out
    captioner = Captioner(model=copy, fast=True)
    assert captioner.describer.runtime.encode(view(HAMLET)).grid == GRID
    caption = captioner.pair(view(HAMLET - 300), view(HAMLET))
    assert caption.text.startswith("The view moved right.")
    assert caption.model.startswith("aerial-edge-fast@")


def test_a_bundle_with_no_fast_encoder_says_so(copy):
    with pytest.raises(SettingsError, match="bundle has no fast encoder"):
        Captioner(model=bundle_with(copy, None), fast=True)
