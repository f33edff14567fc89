"""A program written against the first release keeps working. Names may be added, and no more."""

import json
import re
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from links import eventually
from released import surface
from released.surface import V1

RELEASED = json.loads((V1 / "surface.json").read_text())


def test_public_names_keep_their_bases():
    now = surface.python_names()
    assert {name: now.get(name) for name in RELEASED["python_names"]} == RELEASED["python_names"]


@pytest.mark.parametrize(("name", "old"), RELEASED["signatures"].items(), ids=lambda v: str(v)[:24])
def test_a_call_that_worked_still_does(name, old):
    new = surface.signatures()[name]
    positional = [parameter for parameter in old if parameter[1] == "POSITIONAL_OR_KEYWORD"]
    assert new[: len(positional)] == positional
    assert [parameter for parameter in old if parameter not in new] == []
    assert [p for p in new if p not in old and p[2] == "required" and "VAR" not in p[1]] == []


def test_settings_keep_their_defaults():
    now = surface.settings()
    assert {name: now.get(name) for name in RELEASED["settings"]} == RELEASED["settings"]


def test_commands_keep_their_flags_and_require_no_more():
    now = surface.flags()
    for command, flags in RELEASED["flags"].items():
        for flag, old in flags.items():
            new = now[command][flag]
            assert new["takes_value"] == old["takes_value"], (command, flag)
            assert not new["choices"] or set(old["choices"]) <= set(new["choices"]), (command, flag)
        required = {flag for flag, new in now[command].items() if new["required"]}
        assert required <= {flag for flag, old in flags.items() if old["required"]}, command


def test_launch_arguments_keep_their_defaults_and_choices():
    now = surface.launch_arguments()
    for file, arguments in RELEASED["launch_arguments"].items():
        for name, old in arguments.items():
            assert now[file][name]["default"] == old["default"], name
            assert set(old["choices"]) <= set(now[file][name]["choices"] or old["choices"]), name


def test_typed_messages_never_change():
    now = surface.messages()
    assert {name: now.get(name) for name in RELEASED["messages"]} == RELEASED["messages"]


def test_the_ground_keeps_its_routes(command):
    arguments = ("--from", V1 / "flight.sqlite", "--port", 0, "--log", "")
    url = re.search(r"http://\S+(?=/)", command("ground", *arguments, until="is at").errors())[0]

    def status(method, path):
        try:
            with urlopen(Request(url + path, method=method)) as response:
                return response.status
        except HTTPError as error:
            return error.code

    for method, path in RELEASED["routes"]:  # a plain request is no WebSocket
        wanted = (400,) if path == "/link" else (200, 204)
        eventually(lambda: status(method, path) in wanted, 20)  # noqa: B023
