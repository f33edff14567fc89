import pytest


@pytest.fixture
def no_java(monkeypatch):
    """Also keeps a test fast: METEOR takes many seconds to start."""
    monkeypatch.setenv("PATH", "")
