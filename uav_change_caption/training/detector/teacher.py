"""DETR-R50, a large detector of everyday photos: a teacher of ours, and the peer to beat."""

import re
from typing import Any

import cv2
import numpy as np
import torch
import transformers
from safetensors.torch import load_file

from uav_change_caption.caption import Detection
from uav_change_caption.inference.onnx.weights import find_weights
from uav_change_caption.training.detector.network import MEAN, STD
from uav_change_caption.vision.frame import Image

NAME = "facebook/detr-resnet-50"
LONG_SIDE, SHORT_SIDE = 1333, 800  # its usual input fits in this
CLASSES = {"person": [1], "vehicle": [3, 6, 8], "boat": [9]}  # COCO's numbers
THRESHOLD = 0.9  # its authors' own
# The hub's backbone is timm's, which needs torchvision; transformers' own ResNet is the same net.
RENAMES: dict[str, Any] = {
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


def load_detr() -> torch.nn.Module:
    backbone = transformers.ResNetConfig.from_dict({"out_features": ["stage4"]})
    model = transformers.DetrForObjectDetection(
        transformers.DetrConfig.from_dict({"backbone_config": backbone, "num_labels": 91})
    )
    weights = {}
    for key, tensor in load_file(find_weights(NAME)).items():
        for pattern, replacement in RENAMES.items():
            key = re.sub(pattern, replacement, key)
        weights[key] = tensor
    model.load_state_dict({key: weights[key] for key in model.state_dict()})
    return model.eval()


def detr_input(image: Image) -> np.ndarray:
    scale = min(LONG_SIDE / max(image.shape[:2]), SHORT_SIDE / min(image.shape[:2]))
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)
    return ((image - MEAN) / STD).astype(np.float32).transpose(2, 0, 1)[None]


@torch.inference_mode()
def detect(model: torch.nn.Module, image: Image) -> list[Detection]:
    output, detections = model(torch.from_numpy(detr_input(image))), []
    boxes = output.pred_boxes[0].tolist()
    for chances, (x, y, w, h) in zip(output.logits[0].softmax(-1), boxes, strict=True):
        confidence, name = max((chances[ids].sum().item(), name) for name, ids in CLASSES.items())
        box = x - w / 2, y - h / 2, x + w / 2, y + h / 2
        detections.append(Detection(name, confidence, box, confidence >= THRESHOLD))
    return detections
