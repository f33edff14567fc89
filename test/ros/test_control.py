"""Lifecycle, parameters, signals and faults of the real node."""

import signal

import psutil
import pytest
from ros_harness import flight, image_message, wait_for
from diagnostic_msgs.msg import DiagnosticStatus
from sensor_msgs.msg import Image

from uav_change_caption.ros.settings import CaptionerSettings

pytestmark = pytest.mark.usefixtures("stub_model")

ENDLESS_INFERENCE = """
from uav_change_caption.pipeline import PairCaptioner
draft = PairCaptioner.draft
def forever(self, *scene):
    print("inside the model", flush=True)
    while True:
        draft(self, *scene)
PairCaptioner.draft = forever
"""

ONE_FAILED_INFERENCE = """
from uav_change_caption.pipeline import PairCaptioner
draft = PairCaptioner.draft
def fail_once(self, *scene):
    PairCaptioner.draft = draft
    raise MemoryError("the device is full")
PairCaptioner.draft = fail_once
"""


def show_a_frame(captioner, camera):
    camera.publish(image_message(0))
    wait_for(lambda: captioner.caption_now().success)


def test_transitions_repeat_without_a_leak(ros):
    captioner = ros.start("captioner", autostart=False, camera_timeout_s=600, model="")
    camera = ros.node.create_publisher(Image, "image", 10)
    process = psutil.Process(captioner.popen.pid)
    captioner.report(saying="unconfigured")
    assert not captioner.caption_now().success

    footprints = []
    for cycle in range(1, 6):
        assert captioner.transition("configure") and captioner.state() == "inactive"
        assert captioner.transition("activate") and captioner.transition("deactivate")
        assert captioner.transition("activate") and captioner.state() == "active"
        wait_for(lambda: captioner.caption_now().success, lambda: camera.publish(image_message(0)))
        assert captioner.transition("deactivate")  # which finishes the caption under way
        wait_for(lambda cycle=cycle: sum(c.seq == 1 for c in captioner.captions) == cycle)
        wait_for(lambda: not camera.get_subscription_count())
        assert captioner.transition("cleanup") and captioner.state() == "unconfigured"
        footprints.append((process.num_threads(), process.num_fds(), process.memory_info().rss))

    assert len({caption.run for caption in captioner.captions}) == 5
    (threads, files, memory), last = footprints[1], footprints[-1]
    assert last[0] <= threads and last[1] <= files
    assert last[2] - memory < 60e6  # three leaked models would be several times this
    assert captioner.transition("unconfigured_shutdown") and captioner.state() == "finalized"
    assert captioner.stop() == 0


@pytest.mark.parametrize(
    ("way_there", "state", "valid"),
    [([], "active", "deactivate"), (["deactivate"], "inactive", "activate cleanup")],
)
def test_invalid_transitions_are_refused(ros, way_there, state, valid):
    captioner = ros.start("captioner")
    captioner.report()
    assert all(map(captioner.transition, way_there))
    for name in {"create", "configure", "activate", "deactivate", "cleanup"} - set(valid.split()):
        assert not captioner.transition(name)
        assert captioner.state() == state
    assert captioner.transition(f"{state}_shutdown")
    assert not captioner.transition("configure") and captioner.state() == "finalized"
    assert "Traceback" not in captioner.output


def test_a_failed_configure_says_why_and_can_be_mended(ros, tmp_path):
    captioner = ros.start("captioner", autostart=False, model=str(tmp_path / "absent"))
    captioner.report()
    assert not captioner.transition("configure") and captioner.state() == "unconfigured"
    wait_for(lambda: "absent" in captioner.report()["last_error"])
    assert captioner.set("model", "").successful
    assert captioner.transition("configure")
    assert "Traceback" not in captioner.output


def test_parameters_change_in_flight_and_bad_ones_are_refused_by_name(ros):
    captioner = ros.start("captioner", arguments=["-p", "max_zoom:=2", "-p", "aircraft:=7"])
    camera = ros.publisher()
    captioner.report()
    read = captioner.call("get_parameters", names=["max_zoom", "aircraft"])
    assert (read.values[0].double_value, read.values[1].string_value) == (2.0, "7")
    names = list(CaptionerSettings.model_fields)
    described = captioner.call("describe_parameters", names=names)
    assert len(described.descriptors) == len(names)
    assert all(descriptor.description for descriptor in described.descriptors)

    for name, value in [
        ("min_overlap", 1.5),
        ("min_overlap", float("nan")),
        ("min_overlap", "much"),
        ("min_overlap", [0.5]),
        ("min_overlap", None),
        ("reliability", "sometimes"),
        ("threads", 1),  # good, but only before `configure`
    ]:
        result = captioner.set(name, value)
        assert not result.successful and name in result.reason

    assert captioner.set("max_turn_deg", 30).successful
    assert captioner.set("min_overlap", 0.85).successful
    assert captioner.set("camera", "front").successful
    for index in range(4):
        camera.publish(image_message(index))
    caption = captioner.wait_for_captions(1)[0]
    assert (caption.aircraft, caption.camera) == ("7", "front")
    assert caption.motion.overlap > 0.7


@pytest.mark.parametrize(
    ("executable", "parameters", "named"),
    [
        ("captioner", {"min_overlapp": 0.5}, "unknown setting 'min_overlapp'"),
        ("captioner", {"min_overlap": "much"}, "'min_overlap'"),
        ("captioner", {"model": "/no/such/bundle"}, "/no/such/bundle"),
        ("captioner", {"arguments": ["--params-file", "/no/such.yaml"]}, "/no/such.yaml"),
        ("player", {"recording": "/no/such.mp4"}, "/no/such.mp4"),
    ],
)
def test_a_bad_start_is_one_message_and_a_failure(ros, executable, parameters, named):
    process = ros.start(executable, **parameters)
    assert process.exit_code() == 1
    assert process.output.count("error: ") == 1 and named in process.output
    assert "Traceback" not in process.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("prelude", ["", ENDLESS_INFERENCE], ids=["idle", "in the model"])
def test_signals_end_it_cleanly(ros, number, prelude):
    captioner = ros.start("captioner", prelude=prelude, camera_timeout_s=600)
    captioner.report()
    if prelude:
        show_a_frame(captioner, ros.publisher())
        wait_for(lambda: "inside the model" in captioner.output)
    captioner.popen.send_signal(number)
    assert captioner.stop(number) == 0  # an impatient second signal does no harm
    assert "Traceback" not in captioner.output and "ERROR" not in captioner.output


def test_a_model_that_never_returns_is_an_error(ros):
    impatient = "from uav_change_caption.ros import health\nhealth.STUCK_AFTER_S = 0.5"
    captioner = ros.start("captioner", prelude=ENDLESS_INFERENCE + impatient, camera_timeout_s=600)
    show_a_frame(captioner, ros.publisher())
    captioner.report(level=DiagnosticStatus.ERROR, saying="the model has been busy")


def test_a_failed_inference_is_reported_and_the_next_caption_comes(ros):
    captioner = ros.start("captioner", prelude=ONE_FAILED_INFERENCE, camera_timeout_s=600)
    camera = ros.publisher()
    show_a_frame(captioner, camera)
    report = captioner.report(captions_failed=1)
    assert report["last_error"] == "lost a caption: the device is full"
    assert any(report["level"] == DiagnosticStatus.ERROR for report in captioner.reports)
    show_a_frame(captioner, camera)
    assert captioner.wait_for_captions(1)[0].seq == 1


def test_captions_go_out_while_nothing_can_be_written(ros, tmp_path):
    (tmp_path / "file").touch()
    captioner = ros.start(
        "captioner",
        log=str(tmp_path / "file" / "captions.db"),
        env={"ROS_LOG_DIR": str(tmp_path / "file" / "ros")},
    )
    camera = ros.publisher()
    for index in range(len(flight()) // 2):
        camera.publish(image_message(index))
    assert captioner.wait_for_captions(1)[0].seq == 1
    assert "captions.db" in captioner.report(level=DiagnosticStatus.ERROR)["message"]
    assert "without log files" in captioner.output
