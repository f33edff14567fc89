import json

from recordings import numbered, write_photo

from uav_change_caption.cli.main import main
from uav_change_caption.sources.synthetic import rendered_flight


def test_one_record_a_row_whatever_the_pictures_show(tmp_path, capsys):
    first, second = rendered_flight(seconds=2, rate_hz=1, size=(480, 320))
    write_photo(tmp_path / "a.jpg", first.image)
    write_photo(tmp_path / "b.jpg", second.image)
    write_photo(tmp_path / "dark.jpg", numbered(0))
    rows = [("a.jpg", "b.jpg"), ("b.jpg", "a.jpg"), ("a.jpg", "a.jpg"), ("a.jpg", "dark.jpg")]
    rows += rows[:1]
    lines = ["Monday", "Before;After", "", *(";".join(row) for row in rows)]
    (tmp_path / "list.csv").write_text("\n".join(lines), "utf-16")

    assert main(["pairs", "--json", str(tmp_path / "list.csv")]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(record["before"]["source"], record["after"]["source"]) for record in records] == rows
    assert [record["seq"] for record in records] == [1, 2, 3, 4, 5]
    assert records[0]["motion"]["shift_x"] > 0.2
    assert records[1]["motion"]["shift_x"] < -0.2
    assert records[4]["text"] == records[0]["text"]


def test_the_whole_list_is_checked_before_the_model_loads(tmp_path, capsys):
    write_photo(tmp_path / "a.jpg", numbered(0))
    listing = tmp_path / "list.csv"
    listing.write_text("before,after\na.jpg,a.jpg\na.jpg,b.jpg\n")
    assert main(["pairs", str(listing), "--model", str(tmp_path / "no bundle")]) == 1
    message = f"uav-caption: error: {listing}, line 3: {tmp_path / 'b.jpg'}: no such file\n"
    assert capsys.readouterr() == ("", message)
