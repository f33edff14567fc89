import argparse

import pytest
from support import ROOT

from uav_change_caption import Settings, SettingsError
from uav_change_caption.cli.options import add_settings_arguments, settings_from

OURS = "ros__parameters: {min_overlap: 0.50, queue_depth: 2, use_sim_time: true}"
RELAYS = "/**/relay: {ros__parameters: {budget: 50.0}}"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "params.yaml").write_text(text)
        parser = argparse.ArgumentParser()
        add_settings_arguments(parser)
        return settings_from(parser.parse_args(["--settings", str(tmp_path / "params.yaml")]))

    return read


@pytest.mark.parametrize(
    "text",
    [
        "Min overlap: .5",
        f"/**/captioner: {{{OURS}}}\n{RELAYS}",
        f"/**: {{{OURS}}}\n{RELAYS}",
        f"/uav1/captioner: {{{OURS}}}\n/uav1/mavros: {{ros__parameters: {{fcu_url: x}}}}",
        f"uav1: {{down: {{captioner: {{{OURS}}}}}}}",
        f"renamed: {{{OURS}}}\n{RELAYS}",
        f"/**/captioner: {{ros__parameters: {{min_overlap: 0.9}}}}\n/uav1/captioner: {{{OURS}}}",
    ],
)
def test_the_captioners_part_of_a_parameter_file_is_read(read, text):
    assert read(text) == Settings(min_overlap=0.5)


def test_the_shipped_parameter_file_gives_the_defaults(read):
    assert read((ROOT / "config/captioner.yaml").read_text()) == Settings()


def test_names_stay_as_typed(read):
    assert read("aircraft: 1.10\ncamera: 0x1F\nfast: yes") == Settings(
        aircraft="1.10", camera="0x1F", fast=True
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("captioner: {ros__parameters: {min_confidance: 0.9}}", "unknown setting 'min_confidance'"),
        (f"captioner:\n  {OURS}\n  threads: 1", "'threads' is not under `ros__parameters`"),
        (f"captioner:\n  {OURS}\nthreads: 1", "'threads' is not under `ros__parameters`"),
        ("captioner:\n  ros__parameters:\n  threads: 1", "'threads' is not under"),
        (f"/a/captioner: {{{OURS}}}\n/b/captioner: {{{OURS}}}", "a/captioner and b/captioner"),
        (RELAYS, "no parameters for the captioner"),
        (f"aircraft: {'x' * 201}", "'aircraft'.*at most 200"),
        (f"camera: {'x' * 201}", "'camera'.*at most 200"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_in_the_file_is_named(read, text, cause):
    with pytest.raises(SettingsError, match=cause):
        read(text)
