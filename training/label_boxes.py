"""Have DETR-R50 label people, vehicles and boats, and print a COCO file. Look before you train."""

import argparse
import json
from pathlib import Path

from uav_change_caption.sources.photos import read_photo
from uav_change_caption.training.detector.teacher import CLASSES, detect, load_detr

DOUBTFUL = 0.4  # from here to its threshold, a box counts neither way


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+", type=Path)
    pictures, detr = parser.parse_args().pictures, load_detr()
    annotations = []
    for number, path in enumerate(pictures):
        image = read_photo(path).image
        height, width = image.shape[:2]
        for found in detect(detr, image):
            x0, y0, x1, y1 = found.box
            box = x0 * width, y0 * height, (x1 - x0) * width, (y1 - y0) * height
            if found.confidence >= DOUBTFUL:
                annotations.append(
                    {
                        "image_id": number,
                        "category_id": list(CLASSES).index(found.subject),
                        "bbox": [round(value) for value in box],
                        "iscrowd": int(not found.reported),
                    }
                )
    coco = {
        "info": {"description": "Model-labelled by DETR-R50."},
        "images": [{"id": number, "file_name": path.name} for number, path in enumerate(pictures)],
        "categories": [{"id": number, "name": name} for number, name in enumerate(CLASSES)],
        "annotations": annotations,
    }
    print(json.dumps(coco, separators=(",", ":")))


if __name__ == "__main__":
    main()
