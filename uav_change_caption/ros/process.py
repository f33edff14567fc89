"""Runs one node as a process: its start, its log, its signals and its exit code."""

import gc
import logging
import os
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from uav_change_caption.errors import CaptionError

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
STOP_WITHIN_S = 1.5
PAUSE_AFTER_FAULT_S = 0.05

_exit_codes: SimpleQueue[int] = SimpleQueue()  # unlike an Event, safe in a signal handler


def stop(exit_code: int = 0) -> None:
    """End the process, as a signal would. Any thread may call this."""
    _exit_codes.put(exit_code)


def run_node(make_node: Callable[[], Node]) -> NoReturn:
    """Spin a node until a signal or `stop`, then call its `destroy_node` and exit.

    An error that a user can mend, while the node is made, is one message and exit code 1.
    An error in a callback is logged, and the node goes on.
    """
    # Loading a model cannot be interrupted, so until then a signal ends the process at once.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    warnings.filterwarnings("ignore", module=r"PIL\.")  # we have our own limits and messages
    try:
        _init()
        spinner = _Spinner(make_node())
    except (CaptionError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        _exit(1)

    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stop())
    spinner.start()
    exit_code = _exit_codes.get()
    spinner.finish()
    _exit(exit_code)


def _init() -> None:
    try:
        _init_with(sys.argv)
    except CaptionError as error:
        if "initialize logging" not in str(error):
            raise
        # A full or read-only disk is no reason to stay on the ground.
        rclpy.try_shutdown()
        _init_with([*sys.argv, "--ros-args", "--disable-external-lib-logs"])
        log.warning("going on without log files: %s", error.__cause__)


def _init_with(arguments: list[str]) -> None:
    try:
        # rclpy's own handlers shut the context down under the feet of threads that still publish.
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise CaptionError(f"ROS did not start: {error}") from error


def _exit(exit_code: int) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # A thread may still be inside the model, and would abort an interpreter that is shutting down.
    os._exit(exit_code)


class _Spinner(threading.Thread):
    """Spins off the main thread, which Python keeps free to hear signals."""

    def __init__(self, node: Node) -> None:
        super().__init__(name="spin", daemon=True)
        self._node = node
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(node)
        self._spinning = True
        self._wake = node.create_guard_condition(lambda: setattr(self, "_spinning", False))

    def run(self) -> None:
        while self._spinning:
            try:
                self._executor.spin_once()
            except Exception:
                log.exception("a callback failed")
                time.sleep(PAUSE_AFTER_FAULT_S)
        self._executor.shutdown()
        self._node.destroy_node()
        rclpy.shutdown()
        # The middleware says goodbye and frees its shared memory only once the node is collected.
        del self._node, self._executor, self._wake
        gc.collect()

    def finish(self) -> None:
        self._wake.trigger()
        self.join(STOP_WITHIN_S)
