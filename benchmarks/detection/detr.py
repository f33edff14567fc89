"""DETR-R50 with the output of `uav-caption detect --json --all`: python detr.py PICTURE..."""

import json
import sys
from dataclasses import asdict

from uav_change_caption.sources.photos import read_photo
from uav_change_caption.training.detector.teacher import detect, load_detr

detr = load_detr()
for path in sys.argv[1:]:
    detections = [asdict(each) for each in detect(detr, read_photo(path).image)]
    print(json.dumps({"source": path, "detections": detections}))
