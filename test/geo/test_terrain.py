import math
import sys

import numpy as np
import PIL.Image
import pytest
from posed_flights import miss_m, place_at
from support import require

from uav_change_caption import Frame, Position, Settings
from uav_change_caption.geo.camera import Intrinsics
from uav_change_caption.geo.geodesy import offset_m
from uav_change_caption.geo.locator import Locator
from uav_change_caption.geo.pose import CameraPose
from uav_change_caption.geo.terrain import Terrain

try:
    import rasterio
    from rasterio.warp import transform
except ImportError:
    require(False, "rasterio is not installed")

SITE = (46.8, 9.0)
CENTRE = (0.5, 0.5)


def hillside(north, east):
    return 500 + 0.25 * east


def plain(north, east):
    return np.full_like(east, 500)


def write_terrain(
    path, crs="EPSG:32632", cell=10.0, site=SITE, shape=hillside, side=60, unit_m=1.0, **options
):
    (x,), (y,) = transform("EPSG:4326", crs, [site[1]], [site[0]])
    grid = rasterio.Affine(cell, 0, x - side / 2 * cell, 0, -cell, y + side / 2 * cell)
    # Over so small a file, three corners place every cell.
    corners = rasterio.transform.xy(grid, [0, 0, side], [0, side, 0], offset="ul")
    longitudes, latitudes = transform(crs, "EPSG:4326", *corners)
    origin, right, down = (
        np.array(offset_m(site, p)) for p in zip(latitudes, longitudes, strict=True)
    )
    rows, columns = (np.mgrid[:side, :side, :1][:2] + 0.5) / side
    offsets = origin + columns * (right - origin) + rows * (down - origin)
    heights = shape(offsets[..., 0], offsets[..., 1]) / unit_m
    with rasterio.open(path, "w", "GTiff", side, side, 1, crs, grid, "float32", **options) as file:
        file.write(heights.astype(np.float32), 1)
    return str(path)


def frame(site=SITE, altitude=600, datum="sea", height=None, yaw=90, pitch=-45, **pose):
    """Over the hillside, this looks at a point 80 m to the east."""
    position = Position(*site, altitude, datum, above_takeoff_m=height)
    lens = Intrinsics.from_fov(90, 1)
    pose = CameraPose(yaw, pitch, 0, **pose)
    return Frame(np.zeros((2, 2, 3), np.uint8), position=position, pose=pose, intrinsics=lens)


def locate(terrain, frame, **settings):
    locator = Locator(Settings(terrain=str(terrain), **settings))
    return [locator.view(frame).locate(CENTRE) for _ in range(2)][1]


@pytest.mark.parametrize(
    ("site", "crs", "cell", "options"),
    [
        (SITE, "EPSG:32632+5773", 0.9, {"side": 600, "tiled": True}),
        (SITE, "EPSG:2056", 10, {}),
        (SITE, "EPSG:3857", 10, {}),
        ((-33.5, -70.6), "EPSG:4326", 1e-4, {}),
        ((-16.8, -179.9999), "EPSG:4326", 1e-4, {}),
        ((-16.8, 179.9999), "EPSG:4326", 1e-4, {}),
        ((-78.0, 100.0), "EPSG:3031", 10, {}),
        ((37.8, -122.3), "EPSG:2227", 30, {"unit_m": 0.3048}),
        ((37.8, -122.3), "EPSG:26910+6360", 10, {"unit_m": 0.3048}),
    ],
)
def test_a_hillside_in_any_projection(tmp_path, site, crs, cell, options):
    terrain = write_terrain(tmp_path / "a.tif", crs, cell, site, **options)
    assert miss_m(locate(terrain, frame(site)), place_at(site, 0, 80)) < 0.1


def test_terrain_narrows_the_error_and_hides_what_is_behind_a_ridge(tmp_path):
    def ridge(north, east):
        return np.where(abs(east - 60) < 10, 560, 500)

    terrain = write_terrain(tmp_path / "a.tif", "EPSG:32632+5773", cell=1, side=300, shape=ridge)
    sure = frame(height=100, altitude_error_m=1)
    assert miss_m(locate(terrain, sure), place_at(SITE, 0, 50)) < 1
    assert locate(terrain, sure).error_m < locate("", sure).error_m / 3
    grazing = locate(
        terrain, frame(pitch=-30.5, altitude_error_m=4), terrain_datum="sea"
    )  # onto the ridge's far edge
    assert grazing.error_m > 80


def test_the_takeoffs_place_ties_any_datum_to_the_file(tmp_path, caplog):
    takeoff = place_at(SITE, 0, -120)  # at 470 m
    seen = frame(altitude=648, datum="ellipsoid", height=130, takeoff=takeoff, altitude_error_m=4)
    assert miss_m(locate(write_terrain(tmp_path / "a.tif"), seen), place_at(SITE, 0, 80)) < 0.1
    assert not caplog.records


@pytest.mark.parametrize("known", ["nothing", "terrain", "terrain and origin"])
def test_a_height_that_is_in_doubt_widens_the_error(tmp_path, known):
    terrain = write_terrain(tmp_path / "a.tif", cell=2, shape=plain)
    origin = SITE if "origin" in known else None
    seen = frame(altitude=15, datum="takeoff", takeoff=origin, height_error_m=10)  # truly 26 m up
    location = locate(terrain if "terrain" in known else "", seen)
    assert 10 < miss_m(location, place_at(SITE, 0, 26)) < location.error_m


@pytest.mark.parametrize(
    ("crs", "datum", "setting", "said"),
    [
        ("EPSG:32632+5773", "sea", "auto", 0),
        ("EPSG:32632", "sea", "auto", 1),
        ("EPSG:32632", "ellipsoid", "ellipsoid", 0),
        ("EPSG:4979", "ellipsoid", "auto", 0),
    ],
)
def test_a_datum_that_is_assumed_is_said_once(tmp_path, caplog, crs, datum, setting, said):
    terrain = write_terrain(tmp_path / "a.tif", crs, 1e-4 if "4979" in crs else 10)
    location = locate(terrain, frame(datum=datum), terrain_datum=setting)
    assert miss_m(location, place_at(SITE, 0, 80)) < 0.1
    assert len(caplog.records) == said


@pytest.mark.parametrize("crs", ["EPSG:32632+5773", "EPSG:32632"])
def test_an_ellipsoid_altitude_is_never_set_on_a_model_over_the_sea(tmp_path, caplog, crs):
    terrain = write_terrain(tmp_path / "a.tif", crs)
    assert locate(terrain, frame(altitude=648, datum="ellipsoid")) is None
    assert caplog.text.count("no altitude in the terrain's datum") == 1


@pytest.mark.parametrize(("shape", "east"), [(plain, 100), (hillside, 80)])
@pytest.mark.parametrize("height", [None, 100])
@pytest.mark.parametrize("geoid_m", [-30, 48])
def test_a_datum_that_is_wrongly_assumed_is_within_the_error(
    tmp_path, shape, east, height, geoid_m
):
    terrain = write_terrain(tmp_path / "a.tif", shape=shape)
    location = locate(terrain, frame(altitude=600 + geoid_m, height=height, altitude_error_m=1))
    assert 20 < miss_m(location, place_at(SITE, 0, east)) < location.error_m


def test_a_datum_that_the_takeoffs_level_bears_out_costs_little(tmp_path):
    terrain = write_terrain(tmp_path / "a.tif", shape=plain)
    seen = frame(height=100, altitude_error_m=1)
    assert locate(terrain, seen).error_m < locate(terrain, seen, terrain_datum="sea").error_m + 1


@pytest.mark.parametrize(
    ("name", "datum"),
    [("unknown", None), ("WGS_1984", None), ("Ellipsoid (metre)", "ellipsoid")],
)
def test_not_every_vertical_system_is_the_seas(tmp_path, name, datum):
    level = rasterio.crs.CRS.from_epsg(32632).to_wkt()
    vertical = f'VERT_CS["{name}",VERT_DATUM["{name}",2005],UNIT["metre",1],AXIS["Up",UP]]'
    terrain = write_terrain(tmp_path / "a.tif", f'COMPD_CS["site",{level},{vertical}]')
    assert Terrain(terrain).datum == datum


def test_an_altitude_alone_may_be_a_barometers(tmp_path):
    location = locate(write_terrain(tmp_path / "a.tif", "EPSG:32632+5773"), frame(altitude=680))
    assert 60 < miss_m(location, place_at(SITE, 0, 80)) < location.error_m


@pytest.mark.parametrize("datum", ["sea", "ellipsoid"])
def test_a_height_over_the_frames_centre_is_not_one_over_the_ground_below(tmp_path, datum):
    seen = frame(altitude=648, datum=datum, above_ground_m=80, altitude_error_m=4)
    location = locate(write_terrain(tmp_path / "a.tif"), seen)
    assert miss_m(location, place_at(SITE, 0, 80)) < min(location.error_m, 20)


@pytest.mark.parametrize("pressure_error_m", [0, 25, -150])
def test_a_pressure_altitude_is_not_trusted(tmp_path, caplog, pressure_error_m):
    terrain = write_terrain(tmp_path / "a.tif")
    location = locate(terrain, frame(altitude=600 + pressure_error_m, height=110))
    assert miss_m(location, place_at(SITE, 0, 80)) < location.error_m
    assert location.error_m > 30
    assert caplog.text.count("guessing the take-off's level") == 1


def test_a_takeoff_may_lie_beyond_a_small_level_file(tmp_path):
    terrain = write_terrain(tmp_path / "a.tif", shape=plain, side=24)
    location = locate(terrain, frame(altitude=80, datum="takeoff"))  # from a hill of 20 m
    assert 19 < miss_m(location, place_at(SITE, 0, 100)) < location.error_m


@pytest.mark.parametrize("void", [None, -9999, -32768, math.nan])
def test_a_point_outside_the_file_or_in_a_void_is_on_flat_ground(tmp_path, caplog, void):
    def holed(north, east):
        return np.where(east > 40, void or 500, 500)

    options = {"side": 12} if void is None else {"nodata": -9999}
    location = locate(write_terrain(tmp_path / "a.tif", shape=holed, **options), frame())
    assert miss_m(location, place_at(SITE, 0, 100)) < 0.1
    assert location.error_m > 30
    assert caplog.text.count("outside the terrain file") == 1


def test_a_file_of_another_place_or_over_the_aircraft(tmp_path, caplog):
    terrain = write_terrain(tmp_path / "a.tif")
    away = frame((-40.0, -170.0), height=100)
    assert locate(terrain, away) == locate("", away)
    assert locate(terrain, frame(altitude=450)) is None
    assert caplog.text.count("under the terrain") == 1


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda path: path.unlink(), "no such file"),
        (lambda path: path.write_text("ncols 3\n"), "not a GeoTIFF"),
        (lambda path: path.write_bytes(b""), "not a GeoTIFF"),
        (lambda path: PIL.Image.new("F", (9, 9)).save(path), "no map coordinates"),
        (lambda path: path.write_bytes(path.read_bytes()[:3000]), "damaged"),
    ],
)
def test_a_bad_file_leaves_flat_ground(tmp_path, caplog, damage, reason):
    path, seen = tmp_path / "a.tif", frame(height=100)
    write_terrain(path)
    damage(path)
    assert locate(path, seen) == locate("", seen)
    [said] = [record.message for record in caplog.records if record.name.startswith("uav")]
    assert reason in said


@pytest.mark.parametrize("path", ["~no-such-user/a.tif", "a" * 300])
def test_an_impossible_path_leaves_flat_ground(path, caplog):
    assert locate(path, frame(height=100)) == locate("", frame(height=100))
    assert path in caplog.text


def test_an_orthophoto_is_no_terrain(tmp_path, caplog):
    grid = rasterio.Affine(1, 0, 5, 0, -1, 5)
    rasterio.open(tmp_path / "a.tif", "w", "GTiff", 9, 9, 3, "EPSG:32632", grid, "uint8").close()
    assert locate(tmp_path / "a.tif", frame()) is None
    assert "a picture, not heights" in caplog.text


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "rasterio", None)
    assert locate(tmp_path / "a.tif", frame(height=100))
    assert "pip install '.[terrain]'" in caplog.text


def test_the_terrain_can_be_set_in_flight(tmp_path):
    locator = Locator(Settings())
    assert locator.view(frame()).reason
    locator.settings = Settings(terrain=write_terrain(tmp_path / "a.tif"))
    assert miss_m(locator.view(frame()).locate(CENTRE), place_at(SITE, 0, 80)) < 0.1
