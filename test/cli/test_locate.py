import json

import pytest
from posed_flights import TIMES, Flight, marker_in, miss_m, record_photos
from recordings import scene, write_photo

from uav_change_caption import Location
from uav_change_caption.cli.main import main


def test_a_line_for_each_pixel_of_the_upright_photo(tmp_path, capsys):
    flight = Flight(gimbal=True, portrait=True, pitch=-30)
    record_photos(flight, tmp_path)
    image, place = flight.shot(TIMES[1])
    x, y = marker_in(image)
    points = [f"{x * 360},{y * 480}", "180,0", "400,10"]
    assert main(["locate", str(tmp_path / "DJI_1.JPG"), *points, "--json"]) == 0
    marker, sky, outside = map(json.loads, capsys.readouterr().out.splitlines())
    assert marker.pop("reason") is None
    assert miss_m(Location(**marker), place) < 0.2
    assert "horizon" in sky.pop("reason")
    assert sky == {"latitude": None, "longitude": None, "error_m": None}
    assert "360x480" in outside["reason"]


def test_a_photo_with_no_position_and_a_point_that_is_none(tmp_path, capsys):
    photo = str(write_photo(tmp_path / "a.jpg", scene()))
    assert main(["locate", photo, "1,2"]) == 0
    assert "1,2: no place: there is no position" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        main(["locate", photo, "12"])
    assert "a point is X,Y" in capsys.readouterr().err
