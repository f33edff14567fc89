import pytest
from painted_things import PaintDetector
from stub_bundle import write_stub_bundle
from support import ROOT

from uav_change_caption import Captioner
from uav_change_caption.inference.detector import Detector

pytest_plugins = ["link_fixtures"]


@pytest.fixture
def no_java(monkeypatch):
    """Also keeps a test fast: METEOR takes many seconds to start."""
    monkeypatch.setenv("PATH", "")


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():  # in CI too, as this data is no part of the repository
        pytest.skip("needs the real flights and scenes in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def stub_bundle(tmp_path_factory):
    """A folder to give as `model`: quick to load, and its captions have no claims."""
    return write_stub_bundle(tmp_path_factory.mktemp("stub"))


@pytest.fixture(scope="session")
def captioner():
    """The shipped bundle, with the default settings."""
    return Captioner()


@pytest.fixture(scope="session")
def describer(captioner):
    return captioner.describer


@pytest.fixture
def detector(monkeypatch):
    """Stands in for the bundle's detector, and finds painted things."""
    detector = PaintDetector()
    monkeypatch.setattr(Detector, "open", lambda *_: detector)
    return detector
