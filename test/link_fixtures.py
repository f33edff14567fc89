"""Fixtures for tests of the log, the links and the ground."""

import subprocess
import sys
import threading

import pytest
from links import Receiver, eventually
from support import ROOT

from uav_change_caption.ground.app import Ground, GroundSettings


@pytest.fixture(autouse=True)
def _no_token_from_outside(monkeypatch):
    monkeypatch.delenv("UAV_CAPTION_TOKEN", raising=False)


@pytest.fixture
def receiver():
    with Receiver() as opened:
        yield opened


@pytest.fixture
def token_file(tmp_path):
    path = tmp_path / "token"
    path.write_text("correct-horse\n")
    return str(path)


@pytest.fixture
def command(tmp_path):
    """Starts `uav-caption` as a process; `until` waits for those words on its standard error.

    `prelude` is Python that runs first. `folder` holds the package to run, if not this one.
    """
    started = []

    def start(*arguments, until=None, prelude="", folder=ROOT, **options):
        errors = tmp_path / f"stderr{len(started)}.txt"
        with errors.open("w") as file:
            program = f"{prelude}\nfrom uav_change_caption.cli.main import main; exit(main())"
            line = [sys.executable, "-c", program, *map(str, arguments)]
            process = subprocess.Popen(line, stderr=file, cwd=folder, **options)
        process.errors = errors.read_text
        started.append(process)
        if until:
            eventually(lambda: until in process.errors() or process.poll() is not None)
            assert until in process.errors()
        return process

    yield start
    for process in started:
        process.kill()
        process.wait()
        print(process.errors())  # pytest shows it if the test failed


@pytest.fixture
def ground():
    """Starts a ground in this process."""
    started = []

    def start(feed=None, **settings):
        started.append(Ground(GroundSettings(**{"port": 0, "log": ""} | settings), feed))
        started[-1].start()
        return started[-1]

    yield start
    for one in started:
        one.stop()


@pytest.fixture
def running():
    """Runs anything that has `run` and `stop` in a thread."""
    started = []

    def start(link):
        started.append((link, threading.Thread(target=link.run, daemon=True)))
        started[-1][1].start()
        return link

    yield start
    for link, thread in started:
        link.stop()
        thread.join(5)
