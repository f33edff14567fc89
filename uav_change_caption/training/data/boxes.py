"""Reads labelled boxes in YOLO's, COCO's and Pascal VOC's formats."""

from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_json, read_text

PixelBox = tuple[float, float, float, float]  # x0, y0, x1, y1
Marks = list[tuple[int | str, PixelBox]]  # each box, with its class as the file gives it
IGNORED = "ignore_regions"  # the class of a COCO file's crowds and regions that do not count
LABEL_FOLDERS = {"images": "labels", "JPEGImages": "Annotations"}  # YOLO's layout, and VOC's


def label_path(picture: Path, suffix: str) -> Path:
    """Return a picture's label file: beside it, or in the folder that mirrors its own."""
    beside = picture.with_suffix(suffix)
    for folder in beside.parents:
        if not beside.exists() and folder.name in LABEL_FOLDERS:
            return folder.with_name(LABEL_FOLDERS[folder.name]) / beside.relative_to(folder)
    return beside


def read_yolo(path: Path, size: Sequence[int]) -> Marks:
    """`size` is the picture's width and height. A line may hold a polygon in place of a box."""
    marks: Marks = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not line.strip():
            continue
        try:
            kind, *values = map(float, line.split())
            if len(values) < 4 or len(values) % 2 or not all(-0.01 <= v <= 1.01 for v in values):
                raise ValueError
            xs, ys = values[::2], values[1::2]
            if len(values) == 4:
                xs, ys = ([centre - side / 2, centre + side / 2] for centre, side in (xs, ys))
            box = min(xs) * size[0], min(ys) * size[1], max(xs) * size[0], max(ys) * size[1]
            marks.append((int(kind), box))
        except (ValueError, OverflowError):
            raise InputError(
                f"{path}, line {number}: expected `class x y width height`, "
                "with fractions of the picture"
            ) from None
    return marks


def read_coco(path: Path) -> dict[str, Marks]:
    """Return the boxes of each picture, by its file's name."""
    coco = read_json(path)
    try:
        names = {each["id"]: PureWindowsPath(each["file_name"]).name for each in coco["images"]}
        kinds = {each["id"]: each["name"] for each in coco["categories"]}
        entries = [
            (IGNORED if each.get("iscrowd") else kinds[each["category_id"]], each)
            for each in coco["annotations"]
        ] + [(IGNORED, each) for each in coco.get(IGNORED, [])]
        marks: dict[str, Marks] = {name: [] for name in names.values()}
        for kind, entry in entries:
            x, y, width, height = map(float, entry["bbox"])
            marks[names[entry["image_id"]]].append((kind, (x, y, x + width, y + height)))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: not a COCO file of boxes: {error!r}") from error
    return marks


def read_voc(path: Path) -> Marks:
    marks: Marks = []
    try:
        for entry in ElementTree.fromstring(read_text(path).strip()).iter("object"):
            corners = ("xmin", "ymin", "xmax", "ymax")
            x0, y0, x1, y1 = (float(entry.findtext(f"bndbox/{each}", "")) for each in corners)
            marks.append((entry.findtext("name", "").strip(), (x0, y0, x1, y1)))
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"{path}: not a Pascal VOC file of boxes: {error}") from error
    return marks
