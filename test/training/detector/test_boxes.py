import json

import pytest

from uav_change_caption import InputError
from uav_change_caption.training.data.boxes import (
    IGNORED,
    label_path,
    read_coco,
    read_voc,
    read_yolo,
)


def test_a_yolo_box_and_a_polygon_round_the_same_thing_agree(tmp_path):
    file = tmp_path / "a.txt"
    file.write_bytes(b"\xef\xbb\xbf3 0.5 0.25 0.5 0.25\r\n\r\n3 .25 .125 .75 .2 .5 .375\r\n")
    assert read_yolo(file, (200, 80)) == [(3, (50, 10, 150, 30))] * 2


@pytest.mark.parametrize(
    "line", ["0 120 40 10 10", "0 0,5 0,5 0,1 0,1", "0 .5 .5 .1", "car .5 .5 .1 .1", "inf 0 0 1 1"]
)
def test_a_wrong_yolo_line_is_named(tmp_path, line):
    (file := tmp_path / "a.txt").write_text(f"0 .5 .5 .1 .1\n{line}\n")
    with pytest.raises(InputError, match=r"a\.txt, line 2"):
        read_yolo(file, (100, 100))


@pytest.mark.parametrize(
    ("picture", "labels"),
    [
        ("set/a.jpg", "set/a.txt"),
        ("train/images/a.jpg", "train/labels/a.txt"),
        ("images/set/images/val/a.b.jpg", "images/set/labels/val/a.b.txt"),
        ("JPEGImages/a.jpg", "Annotations/a.txt"),
    ],
)
def test_labels_lie_where_the_usual_layouts_put_them(tmp_path, picture, labels):
    assert label_path(tmp_path / picture, ".txt") == tmp_path / labels


def test_coco_crowds_count_neither_way_and_windows_paths_are_read(tmp_path):
    coco = {
        "images": [{"id": 1, "file_name": r"C:\flight\a.jpg"}, {"id": 2, "file_name": "x/b.jpg"}],
        "categories": [{"id": 7, "name": "person"}],
        "annotations": [
            {"image_id": 1, "category_id": 7, "bbox": [1, 2, 3, 4], "iscrowd": crowd}
            for crowd in (0, 1)
        ],
    }
    (file := tmp_path / "boxes.json").write_text(json.dumps(coco))
    assert read_coco(file) == {
        "a.jpg": [("person", (1, 2, 4, 6)), (IGNORED, (1, 2, 4, 6))],
        "b.jpg": [],
    }
    file.write_text("[]")
    with pytest.raises(InputError, match="not a COCO file"):
        read_coco(file)


def test_voc(tmp_path):
    box = "<bndbox><xmin>1</xmin><ymin>2</ymin><xmax>4</xmax><ymax>6.5</ymax></bndbox>"
    text = f'<?xml version="1.0" encoding="utf-8"?><a><object><name>Car</name>{box}</object></a>'
    (file := tmp_path / "a.xml").write_text(text)
    assert read_voc(file) == [("Car", (1, 2, 4, 6.5))]
    file.write_text(text.replace("6.5", ""))
    with pytest.raises(InputError, match="not a Pascal VOC file"):
        read_voc(file)
