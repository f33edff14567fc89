"""The benchmarks' real annotations, and users' own pairs, with stand-in pictures."""

import json
import shutil
from collections import Counter

import pytest
from PIL import Image

from uav_change_caption.errors import InputError
from uav_change_caption.training.config.recipe import load_recipe
from uav_change_caption.training.data.benchmarks import read_benchmark
from uav_change_caption.training.data.captioned_pairs import read_captioned_pairs
from uav_change_caption.training.data.pair_examples import trainable_pairs
from uav_change_caption.training.data.pairs import in_split
from uav_change_caption.training.prepare import check_trainable, read_source

URL = "https://photos.example/photos/{}/large.jpg"


def stand_ins(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (8, 8)).save(folder / name, "PNG")


def sizes(pairs):
    return [len(in_split(pairs, split)) for split in ("train", "val", "test")]


def words(texts):
    return [text.rest for text in texts]


def edit(file, change):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))


@pytest.fixture
def excerpt(shared_data, tmp_path):
    def copied(name, to):
        (tmp_path / to).mkdir(parents=True, exist_ok=True)
        for file in (shared_data / "benchmarks" / name).iterdir():
            shutil.copyfile(file, tmp_path / to / file.name)
        return tmp_path / to

    return copied


@pytest.fixture
def clevr(excerpt):
    data = excerpt("clevr-change", "data")
    edit(data / "splits.json", lambda splits: splits["test"].append(32001))
    splits = json.loads((data / "splits.json").read_text())
    names = [f"{number:06d}.png" for split in splits.values() for number in split]
    for stem in (
        "images/CLEVR_default",
        "sc_images/CLEVR_semantic",
        "nsc_images/CLEVR_nonsemantic",
    ):
        stand_ins(data, *(f"{stem}_{name}" for name in names))
    for kind in ("change", "no_change"):
        captions = {f"CLEVR_default_{name}": [f"{kind} in {name}", "more"] for name in names}
        (data / f"{kind}_captions.json").write_text(json.dumps(captions))
    return data


@pytest.fixture
def spot(excerpt):
    data = excerpt("spot-the-diff", "data/annotations")
    for split in ("train", "val", "test"):
        for entry in json.loads((data / f"{split}.json").read_text()):
            name = entry["img_id"]
            stand_ins(data.parent / "resized_images", f"{name}.png", f"{name}_2.png")
    return data


@pytest.fixture
def edits(excerpt, tmp_path):
    data = excerpt("image-editing-request", "dataset/adobe")
    for file in list(data.iterdir()):
        for entry in json.loads(file.read_text()):
            stand_ins(tmp_path / "photos", entry["img0"], entry["img1"])
    return data


def test_a_clevr_scene_gives_a_changed_pair_and_a_distractor(clevr, tmp_path):
    pairs = read_benchmark("clevr-change", tmp_path)
    assert sizes(pairs) == [40, 40, 42]
    assert Counter(pair.kind for pair in pairs) == {"unchanged": 61, "color": 60, "move": 1}
    changed, distractor = pairs[:2]
    assert (changed.id, distractor.id) == ("001956.png", "001956.png_n")
    assert words(changed.forward) == ["change in 001956.png", "more"]
    assert words(distractor.forward) == ["no_change in 001956.png", "more"]
    trained = [
        [p.name.split("_")[1] for p in (e.before, e.after)] for e in trainable_pairs(pairs[:2])
    ]
    assert trained == [
        ["default", "semantic"],
        ["nonsemantic", "semantic"],
        ["default", "nonsemantic"],
        ["nonsemantic", "default"],
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda s: s["val"].clear(), r"splits\.json: the split 'val' is empty"),
        (lambda s: s["val"].insert(0, 351), "item 1 of 'val': the id '000351.png' is taken by"),
        (lambda s: s["val"].insert(0, 7), "item 1 of 'val': change_captions.json has none"),
    ],
)
def test_a_fault_in_clevrs_splits_is_named(clevr, change, message):
    edit(clevr / "splits.json", change)
    with pytest.raises(InputError, match=message):
        read_benchmark("clevr-change", clevr)


def test_spot_the_diff_loses_no_repeated_entry_under_either_protocol(spot, tmp_path):
    single, multi = (read_benchmark(f"spot-the-diff{end}", tmp_path) for end in ("", "-multi"))
    assert sizes(single) == sizes(multi) == [25, 24, 24]
    entries = json.loads((spot / "train.json").read_text())
    told = sorted(sentence for entry in entries for sentence in entry["sentences"])
    assert sorted(t for pair in in_split(single, "train") for t in words(pair.forward)) == told
    first = in_split(multi, "test")[0]
    assert (first.id, first.before.name, first.after.name) == ("256", "256.png", "256_2.png")
    assert len(first.forward) == 1
    assert first.forward[0].rest.startswith("person with umbrella is gone. person with red coat")


def test_a_benchmarks_blank_caption_is_named_and_scored_but_not_trained_on(spot, caplog):
    edit(spot / "train.json", lambda entries: entries.insert(0, {"img_id": 1, "sentences": [" "]}))
    stand_ins(spot.parent / "resized_images", "1.png", "1_2.png")
    training = in_split(read_benchmark("spot-the-diff", spot), "train")
    assert "train.json, item 1: a caption is blank" in caplog.text
    assert trainable_pairs(training) == training[1:]


def test_edits_are_keyed_by_their_uid_and_their_pictures_may_lie_anywhere(edits, tmp_path):
    pairs = read_benchmark("image-editing-request", tmp_path, tmp_path / "photos")
    assert sizes(pairs) == [20, 20, 20]
    assert (pairs[40].id, pairs[40].after.name) == (
        "Reddit_1052",
        "Reddit.com_4wfxf2_d66nm3m_2.jpg",
    )
    assert [len(pair.forward) for pair in pairs] == [1] * 20 + [3] * 40


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda e: e[2].update(img1="lost.jpg"), r", item 3: there is no picture .*lost\.jpg"),
        (lambda e: e[2].update(uid=e[0]["uid"]), ", item 3: the id 'Reddit_1012' is taken by"),
        (lambda e: e[2].pop("sents"), ", item 3: 'sents' is missing"),
        (lambda e: e.clear(), ": this split is empty"),
    ],
)
def test_a_fault_in_a_benchmark_names_its_file_and_item(edits, tmp_path, change, message):
    edit(edits / "valid.json", change)
    with pytest.raises(InputError, match=rf"valid\.json{message}"):
        read_benchmark("image-editing-request", edits, tmp_path / "photos")


def test_levir_tells_changed_from_unchanged(excerpt):
    data = excerpt("levir-cc", "levir")
    for entry in json.loads((data / "LevirCCcaptions.json").read_text())["images"]:
        stand_ins(data / "images/train", *(f"{side}/{entry['filename']}" for side in "AB"))
    pairs = read_benchmark("levir-cc", data)
    assert sizes(pairs) == [18, 2, 0]  # the excerpt has only training pairs
    assert Counter(pair.kind for pair in pairs) == {"changed": 7, "unchanged": 13}
    assert pairs[0].before == data / "images/train/A/train_000001.png"
    assert words(pairs[0].forward)[::3] == ["there is no difference .", "no change has occurred ."]


@pytest.mark.parametrize("header", ["", "img1ObservationURL" + "\tcolumn" * 10 + "\n"])
def test_birds_are_paired_in_order_and_a_lost_photo_costs_only_its_pair(tmp_path, caplog, header):
    def row(first, second, text):
        birds = (f"page\t{URL.format(n)}?9\tSpecies {n}\tbase" for n in (first, second))
        return "\t".join([*birds, "train", "1", text]) + "\n"

    rows = row(1, 2, '"Animal 1 is red.') + row(2, 1, "Blue.") + row(1, 3, "x") + row(1, 2, "A\nB")
    (tmp_path / "birds-to-words-v1.0.tsv").write_text(header + rows)
    stand_ins(tmp_path / "images/photos.example/photos", "1/large.jpg", "2/large.jpg?9")
    first, second = read_benchmark("birds-to-words", tmp_path)
    assert words(first.forward) == ['"Animal 1 is red.', "A B"]
    assert (first.species, first.before) == (("Species 1", "Species 2"), second.after)
    assert f"line {3 + bool(header)}: there is no picture" in caplog.text
    assert "1 of the 3 pairs lack a photo" in caplog.text


def test_a_wrong_folder_names_the_file_that_it_lacks(tmp_path):
    with pytest.raises(InputError, match=r"has no LevirCCcaptions\.json"):
        read_benchmark("levir-cc", tmp_path)


@pytest.fixture
def own(tmp_path):
    stand_ins(tmp_path, "in/a.png", "b.png")
    return tmp_path


def test_a_table_and_json_lines_give_the_same_pairs(own):
    (own / "p.csv").write_text(
        "ID;Before;After;Caption;Reverse caption;Type;Split\n"
        "7;in\\a.png;b.png;One.;Back.;Add;\n8;in/a.png;b.png;Two.;;;\n9;b.png;b.png;Same.;;none;test\n"
    )
    first = {"id": 7, "before": "in/a.png", "after": "b.png", "type": "add", "split": None}
    second = {"id": "9", "before": "b.png", "after": "b.png", "type": "unchanged", "split": "TEST"}
    rows = [first | {"caption": ["One.", "Two."], "reverse_caption": "Back."}]
    rows += [second | {"Caption": "Same."}]
    (own / "p.jsonl").write_text("\r\n\r\n".join(map(json.dumps, rows)), "utf-8-sig")
    for name in ("p.csv", "p.jsonl"):
        pairs = read_captioned_pairs(own / name)
        assert [(p.id, p.kind, p.split, words(p.forward), words(p.reverse)) for p in pairs] == [
            ("7", "add", "train", ["One.", "Two."], ["Back."]),
            ("9", "unchanged", "test", ["Same."], []),
        ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"before": "b.png", "after": "c.png", "caption": "x"}', "there is no picture"),
        ('{"before": "b.png", "after": "b.png", "caption": ["x", " ."]}', "the caption is blank"),
        ('{"before": "b.png", "after": "b.png", "caption": "x", "id": 1}', "the id '1' is taken"),
        ('{"before": "b.png", "after": "b.png"}', "'caption' is missing"),
        ('{"before": "b.png",', "not one JSON object"),
        ("[1]", "expected an object"),
    ],
)
def test_a_fault_in_json_lines_names_its_line(own, line, message):
    fine = '{"id": 1, "before": "in/a.png", "after": "b.png", "caption": "x"}'
    (own / "p.jsonl").write_text(f"{fine}\n\n{line}\n")
    with pytest.raises(InputError, match=rf"p\.jsonl, line 3: {message}"):
        read_captioned_pairs(own / "p.jsonl")


def test_many_faults_are_named_at_once(own):
    rows = "".join(f"b.png,{number}.png,x\n" for number in range(12))
    (own / "p.csv").write_text(f"before,after,caption\n{rows}")
    with pytest.raises(InputError, match=r"(?s)line 2: there is no.*line 11: .*and 2 more"):
        read_captioned_pairs(own / "p.csv")


def test_nothing_to_train_on_is_named(own):
    (own / "p.csv").write_text("before,after,caption,split\nb.png,b.png,x,test\n")
    recipe = load_recipe("tiny", {"pairs": str(own / "p.csv")})
    with pytest.raises(InputError, match=r"p\.csv: the split 'train' is empty"):
        check_trainable(recipe, read_source(recipe, None))
