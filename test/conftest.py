import pytest
from support import ROOT, require

from uav_change_caption import Captioner

pytest_plugins = ["link_fixtures"]


@pytest.fixture
def no_java(monkeypatch):
    """Also keeps a test fast: METEOR takes many seconds to start."""
    monkeypatch.setenv("PATH", "")


@pytest.fixture(scope="session")
def shared_data():
    folder = ROOT.parent / "shared" / "data"
    require(folder.is_dir(), "needs the real flights and scenes in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def captioner():
    """The shipped bundle, with the default settings."""
    return Captioner()


@pytest.fixture(scope="session")
def describer(captioner):
    return captioner.describer
