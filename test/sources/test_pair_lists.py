import pytest
from recordings import scene, write_photo

from uav_change_caption.errors import InputError
from uav_change_caption.sources.pair_lists import read_pair_list


def test_paths_are_relative_to_the_list(tmp_path, monkeypatch):
    photo = write_photo(tmp_path / "Flüge" / "a 1.jpg", scene())
    monkeypatch.setenv("HOME", str(tmp_path))
    rows = f"before;after\nFlüge/a 1.jpg;{photo}\nFlüge\\a\xa01.jpg;~/Flüge/a 1.jpg\n"
    (tmp_path / "list.csv").write_text(rows, "cp1252")
    assert read_pair_list(tmp_path / "list.csv") == [(photo, photo)] * 2


def test_every_bad_picture_is_named_once_with_its_line(tmp_path):
    data = write_photo(tmp_path / "a.jpg", scene()).read_bytes()
    (tmp_path / "cut.jpg").write_bytes(data[:-200])
    rows = f"before,after\na.jpg,b.jpg\nb.jpg,cut.jpg\nlist.csv,{'x' * 5000}\n"
    (tmp_path / "list.csv").write_text(rows)
    with pytest.raises(InputError, match="4 of its pictures cannot be read") as raised:
        read_pair_list(tmp_path / "list.csv")
    faults = str(raised.value).replace(f"{tmp_path}/", "").splitlines()[1:]
    assert faults[0] == "  line 2: b.jpg: no such file"
    assert faults[1].startswith("  line 3: cut.jpg: the picture is damaged")
    assert faults[2].startswith("  line 4: list.csv: not a picture")


def test_a_list_with_no_pairs(tmp_path):
    (tmp_path / "list.csv").write_text("before,after\n")
    with pytest.raises(InputError, match="has a header but no pairs"):
        read_pair_list(tmp_path / "list.csv")
