"""DETR-R50 with the output of `uav-caption detect --json --all`: python detr.py PICTURE..."""

import json
import re
import sys

import cv2
import numpy as np
import torch
import transformers
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from uav_change_caption.sources.photos import read_photo
from uav_change_caption.training.detector.network import MEAN, STD

NAME = "facebook/detr-resnet-50"
LONG_SIDE, SHORT_SIDE = 1333, 800  # its usual input fits in this
CLASSES = {"person": [1], "vehicle": [3, 6, 8], "boat": [9]}  # COCO's numbers
THRESHOLD = 0.9  # its authors' own
# The hub's backbone is timm's, which needs torchvision; transformers' own ResNet is the same net.
RENAMES = {
    r"model\.conv1": "model.embedder.embedder.convolution",
    r"model\.bn1": "model.embedder.embedder.normalization",
    r"layer(\d)\.(\d)": lambda m: f"encoder.stages.{int(m[1]) - 1}.layers.{m[2]}",
    r"\.conv(\d)": lambda m: f".layer.{int(m[1]) - 1}.convolution",
    r"\.bn(\d)": lambda m: f".layer.{int(m[1]) - 1}.normalization",
    r"downsample\.0": "shortcut.convolution",
    r"downsample\.1": "shortcut.normalization",
    r"\.conv_encoder": "",
    r"out_proj": "o_proj",
    r"\.fc(\d)": r".mlp.fc\1",
}


def load_detr():
    backbone = transformers.ResNetConfig(out_features=["stage4"])
    model = transformers.DetrForObjectDetection(
        transformers.DetrConfig(backbone_config=backbone, num_labels=91)
    )
    weights = {}
    for key, tensor in load_file(hf_hub_download(NAME, "model.safetensors")).items():
        for pattern, replacement in RENAMES.items():
            key = re.sub(pattern, replacement, key)
        weights[key] = tensor
    model.load_state_dict({key: weights[key] for key in model.state_dict()})
    return model.eval()


def detr_input(image):
    scale = min(LONG_SIDE / max(image.shape[:2]), SHORT_SIDE / min(image.shape[:2]))
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)
    return ((image - MEAN) / STD).astype(np.float32).transpose(2, 0, 1)[None]


@torch.inference_mode()
def detect(model, image):
    output = model(torch.from_numpy(detr_input(image)))
    for chances, (x, y, w, h) in zip(
        output.logits[0].softmax(-1), output.pred_boxes[0].tolist(), strict=True
    ):
        confidence, subject = max(
            (chances[ids].sum().item(), name) for name, ids in CLASSES.items()
        )
        yield {
            "subject": subject,
            "confidence": confidence,
            "box": [x - w / 2, y - h / 2, x + w / 2, y + h / 2],
            "reported": confidence >= THRESHOLD,
        }


if __name__ == "__main__":
    detr = load_detr()
    for path in sys.argv[1:]:
        print(json.dumps({"source": path, "detections": [*detect(detr, read_photo(path).image)]}))
