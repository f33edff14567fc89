"""Starts our nodes as real processes, and talks to them over rclpy."""

import os
import signal
import subprocess
import sys
import threading
import time
import uuid
from functools import cache
from importlib.util import find_spec
from unittest.mock import patch

from support import require

require(find_spec("rclpy"), "needs ROS 2, which `make test` installs where it can")

import rclpy
import yaml
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import DescribeParameters, GetParameters, SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image
from std_msgs.msg import Header, String
from std_srvs.srv import Trigger

from uav_change_caption.caption import Caption
from uav_change_caption.ros.messages import CAPTION_QOS, raw_message, time_message
from uav_change_caption.ros.player import large_frames
from uav_change_caption.sources.synthetic import rendered_flight

PATIENCE_S = 90
START = 1_800_000_000.0
RELIABLE = QoSProfile(depth=100)
BEST_EFFORT = QoSProfile(depth=100, reliability=ReliabilityPolicy.BEST_EFFORT)
SERVICES = {
    "caption_now": Trigger,
    "change_state": ChangeState,
    "get_state": GetState,
    "get_parameters": GetParameters,
    "set_parameters": SetParameters,
    "describe_parameters": DescribeParameters,
}


def wait_for(condition, meanwhile=lambda: None):
    """Return the first true value of `condition`, calling `meanwhile` between tries."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        meanwhile()
        time.sleep(0.05)
    return value


@cache
def flight():
    """Small frames of the rendered flight, half a second apart."""
    return list(rendered_flight(seconds=12, rate_hz=2, size=(480, 320)))


def header_at(stamp):
    return Header(stamp=time_message(stamp), frame_id="camera")


def image_message(index, stamp=None):
    frame = flight()[index]
    return raw_message(frame.image, header_at(START + frame.stamp if stamp is None else stamp))


class Process:
    def __init__(self, ros, node, command, parameters, arguments, env):
        self.name = f"{ros.namespace}/{node}"
        stem = ros.folder / uuid.uuid4().hex
        self._output = stem.with_suffix(".txt")
        command = [*command, "--ros-args", "-r", f"__ns:={ros.namespace}", "-r", f"__node:={node}"]
        if parameters:
            file = stem.with_suffix(".yaml")
            file.write_text(yaml.safe_dump({"/**": {"ros__parameters": parameters}}))
            command += ["--params-file", str(file)]
        with self._output.open("w") as output:
            self.popen = subprocess.Popen(
                [*command, *arguments], stdout=output, stderr=output, env=os.environ | (env or {})
            )

    @property
    def output(self):
        return self._output.read_text()

    def exit_code(self):
        return self.popen.wait(PATIENCE_S)

    def stop(self, number=signal.SIGTERM):
        self.popen.send_signal(number)
        return self.exit_code()


class CaptionerProcess(Process):
    def __init__(self, ros, *options):
        super().__init__(ros, *options)
        self._records = ros.listen(String, f"{self.name}/caption/json", CAPTION_QOS)
        self._diagnostics = ros.listen(DiagnosticArray, "/diagnostics")
        # Made early: Fast DDS drops the reply to a client that the server has yet to discover.
        self._clients = {
            service: ros.node.create_client(kind, f"{self.name}/{service}")
            for service, kind in SERVICES.items()
        }

    @property
    def captions(self):
        return [Caption.from_json(record.data) for record in list(self._records)]

    @property
    def caption_count(self):
        return len(self._records)

    @property
    def reports(self):
        """Each diagnostic status so far, as one flat dictionary."""
        assert self.popen.poll() is None, "the node has ended"
        return [
            {"level": status.level, "message": status.message, "hardware_id": status.hardware_id}
            | {pair.key: pair.value for pair in status.values}
            for array in list(self._diagnostics)
            for status in array.status
            if status.name == self.name.lstrip("/")
        ]

    def report(self, meanwhile=lambda: None, saying="", **wanted):
        """Wait until the latest report has these values, and its message has these words."""

        def match():
            for report in self.reports[-1:]:
                has_values = all(str(report.get(key)) == str(wanted[key]) for key in wanted)
                if has_values and saying in report["message"]:
                    return report

        return wait_for(match, meanwhile)

    def wait_for_captions(self, count):
        wait_for(lambda: self.caption_count >= count or self.popen.poll() is not None)
        assert self.caption_count >= count
        return self.captions

    def call(self, service, **request):
        client = self._clients[service]
        wait_for(lambda: self.reports and client.service_is_ready())
        reply = client.call_async(client.srv_type.Request(**request))
        wait_for(reply.done)
        return reply.result()

    def set(self, name, value):
        parameter = Parameter(name, value=value).to_parameter_msg()
        return self.call("set_parameters", parameters=[parameter]).results[0]

    def caption_now(self):
        return self.call("caption_now")

    def transition(self, name):
        transition = Transition(id=getattr(Transition, f"TRANSITION_{name.upper()}"))
        return self.call("change_state", transition=transition).success

    def state(self):
        return self.call("get_state").current_state.label


class Ros:
    """A node of the test's own, in a fresh namespace, and the processes that the test starts."""

    def __init__(self, folder):
        self.folder = folder
        self.namespace = f"/t{uuid.uuid4().hex[:8]}"
        self._context = rclpy.Context()
        self._context.init(args=[])
        with patch.dict(os.environ, large_frames()):  # as the docs advise for a camera
            self.node = rclpy.create_node("test", namespace=self.namespace, context=self._context)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._processes = []
        self.captioner_parameters = {"log": str(folder / "captions.db"), "queue_depth": 100}
        self._done = False
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.popen.terminate()
        for process in self._processes:
            process.exit_code()
            print(f"--- {process.name}\n{process.output}")  # pytest shows it if the test failed
        self._done = True
        self._thread.join()
        self._executor.shutdown()
        self.node.destroy_node()
        self._context.shutdown()

    def _spin(self):
        while not self._done:
            self._executor.spin_once(timeout_sec=0.1)

    def start(
        self, executable, node=None, program=None, prelude="", arguments=(), env=None, **parameters
    ):
        """`program` is an installed executable. `prelude` is Python that first plants a fault."""
        module = f"uav_change_caption.ros.{executable}"
        command = [program] if program else [sys.executable, "-m", module]
        if prelude:
            command = [sys.executable, "-c", f"{prelude}\nfrom {module} import main\nmain()"]
        kind = Process
        if executable == "captioner":
            kind = CaptionerProcess
            parameters = self.captioner_parameters | parameters
        process = kind(self, node or executable, command, parameters, arguments, env)
        self._processes.append(process)
        return process

    def listen(self, kind, topic, qos=RELIABLE):
        """Return a list that grows with the topic's messages."""
        messages = []
        self.node.create_subscription(kind, topic, lambda message: messages.append(message), qos)
        return messages

    def publisher(self, kind=Image, topic="image", qos=RELIABLE):
        """Return a publisher, once someone hears it."""
        publisher = self.node.create_publisher(kind, topic, qos)
        wait_for(publisher.get_subscription_count)
        return publisher
