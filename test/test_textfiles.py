import re
import tracemalloc

import pytest

from uav_change_caption.errors import InputError
from uav_change_caption.textfiles import read_json, read_table, read_text, read_yaml, stream_lines

TABLE = "before,after\nFlüge/a 1.jpg,b.jpg\nb.jpg,c.jpg\n"
PAIRS = [("Flüge/a 1.jpg", "b.jpg"), ("b.jpg", "c.jpg")]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "typed"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def pairs_in(path):
    return [(row["before"], row["after"]) for row in read_table(path, ["before", "after"])]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_encoding_gives_the_same_text(saved, encoding, newline):
    path = saved(TABLE.replace("\n", newline).encode(encoding))
    assert read_text(path) == TABLE
    assert "".join(stream_lines(path)) == TABLE


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t"),
        TABLE.replace(",", " | "),
        TABLE.replace("before,after", "BEFORE, After "),
        TABLE.replace("\n", "\n\n,\n"),
        TABLE.replace("\n", ",,\n"),
        TABLE.rstrip(),
        "Survey; before and after, 2026\n\n" + TABLE,
        "sep=;\n" + TABLE.replace(",", ";"),
        re.sub(r"[^,\n]+", r'"\g<0>"', TABLE).replace(",", ", "),
        TABLE.replace("b.jpg\n", "b.jpg\n\ufeffbefore,after\n"),
        'note,after,before\n"x, y",b.jpg,Flüge/a 1.jpg\n,c.jpg,b.jpg\n',
    ],
)
def test_a_table_saved_another_way_gives_the_clean_result(saved, text):
    assert pairs_in(saved(text)) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["a: Flüge", "señor\n", "€ ±3\n", "Å\n45°", "a: €;\xa0é", ""])
def test_a_short_text_is_not_misread(saved, text, encoding):
    assert read_text(saved(text.encode(encoding))) == text


@pytest.mark.parametrize("padding", ["", "x"])
def test_a_long_stream_may_be_sampled_in_mid_character(saved, padding):
    text = padding + ("é" * 999 + " \n") * 600
    assert "".join(stream_lines(saved(text))) == text


def test_zeros_that_a_power_cut_left_do_not_change_the_encoding(saved):
    path = saved(TABLE.encode() * 10 + bytes(4096))
    assert next(stream_lines(path)) == "before,after\n"
    with pytest.raises(InputError, match="not a text file"):
        read_text(path)


def test_rows_know_their_lines_and_optional_cells_are_empty(saved):
    rows = read_table(
        saved('Title\nImage ID,text\n\n1,"two\nlines"\n2\n'), ["image_id"], ["text", "x"]
    )
    assert [(row.line, row["text"], row["x"]) for row in rows] == [
        (4, "two\nlines", ""),
        (6, "", ""),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty; its first row must name the columns before,after"),
        ("a.jpg,b.jpg\n", "has no header"),
        ("before,after\na.jpg,\n", "line 2: 'after' is empty"),
        ("before,after\na,1.jpg,b.jpg\n", "line 2: more cells than the header"),
        ("before,after,\na,1.jpg,b.jpg\n", "line 2: more cells than the header"),
        ('before,after\na,b\n"c,d\ne,f\n', "line 3: a double quote is out of place"),
        ("before,after,After\n", "column 'after' is given twice"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00" + bytes(range(256)), "not a text file"),
        ("before,after\n" + "a" * 200_000, "line 2: longer than the limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_table_names_the_cause(saved, content, cause):
    with pytest.raises(InputError, match=f"typed.*{cause}"):
        pairs_in(saved(content))


@pytest.mark.parametrize(
    ("row", "count", "limit"), [("a,b\n", 1_000_000, "1,000,000 lines"), ("a", 10**7, "100,000")]
)
def test_a_table_past_a_limit_is_refused_in_little_memory(saved, row, count, limit):
    path = saved(TABLE + row * count)
    tracemalloc.start()
    with pytest.raises(InputError, match=f"the limit of {limit}"):
        pairs_in(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * path.stat().st_size


def test_a_huge_file_is_refused_unread(saved):
    path = saved("")
    with path.open("wb") as file:
        file.truncate(2**33)
    with pytest.raises(InputError, match="larger than the limit of 256 MB"):
        read_text(path)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)


def test_yaml_keeps_what_was_typed(saved):
    text = "aircraft: 010\ncamera: 12:30\nday: 2026-13-01\nthreads: 10\nsize: 1_000\nzoom: 1.5\n"
    text += "build: 1.10\nid: 0x1F\ncountry: no\n"
    assert read_yaml(saved(text.encode("utf-16"))) == {
        "aircraft": "010",
        "camera": "12:30",
        "day": "2026-13-01",
        "threads": 10,
        "size": "1_000",
        "zoom": 1.5,
        "build": "1.10",
        "id": "0x1F",
        "country": "no",
    }
    assert read_yaml(saved("a:\n\xa0\xa0b:\xa01\n")) == {"a": {"b": 1}}
    assert read_yaml(saved("# nothing\n")) == {}
    assert read_yaml(saved("a: &a {x: 1}\nb: {<<: *a, x: 2}\n"))["b"] == {"x": 2}


ALIASES = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nb: 2\na: 3\n", "line 3.*'a' is given twice"),
        ("a:\n\tb: 1\n", "line 2.*a tab"),
        ("a = 1\n", "expected lines of the form 'name: value'"),
        ("a: !!python/name:os.system\n", "line 1: not valid YAML"),
        ("a: \x01\n", "not valid YAML"),
        ("a: " + "[" * 5000, "nested deeper than the limit of 100"),
        ("a: &a [*a]\n", "nested deeper than the limit of 100"),
        ("a: &a {x: 1}\nb: {<<: *a, y: 1, y: 2}\n", "line 2.*'y' is given twice"),
        (ALIASES, "more than the limit of 100,000 values"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_yaml_names_the_cause(saved, text, cause):
    with pytest.raises(InputError, match=f"typed.*{cause}"):
        read_yaml(saved(text))


def test_json(saved):
    assert read_json(saved('{"a": "é"}'.encode("utf-8-sig"))) == {"a": "é"}
    with pytest.raises(InputError, match="line 2: not valid JSON"):
        read_json(saved('{"a":\n}'))
    assert read_json(saved("[" * 100 + "]" * 100))
    for depth in (102, 1_000_000):
        with pytest.raises(InputError, match="nested deeper than the limit of 100"):
            read_json(saved("[" * depth + "]" * depth))
