"""Carries the package's Python log into the ROS log."""

import logging
import re
import time

from rclpy.node import Node

REPEAT_AFTER_S = 10.0


class RosLog(logging.Handler):
    """Logs under the node's name, holds back repeats, and remembers the last error."""

    def __init__(self, node: Node) -> None:
        super().__init__()
        self.last_error = ""
        self.last_error_at = float("-inf")  # on the monotonic clock
        self._logger = node.get_logger()
        self._said_at: dict[str, float] = {}

    def emit(self, record: logging.LogRecord) -> None:
        now = time.monotonic()
        if record.levelno >= logging.ERROR:
            self.last_error, self.last_error_at = _printable(record.getMessage()), now
        if record.levelno >= logging.WARNING and self._is_repeat(record.getMessage(), now):
            return
        # rclpy ties a severity to each line that logs, so one line cannot serve all three.
        text = _printable(self.format(record))
        if record.levelno >= logging.ERROR:
            self._logger.error(text)
        elif record.levelno >= logging.WARNING:
            self._logger.warning(text)
        else:
            self._logger.info(text)

    def _is_repeat(self, message: str, now: float) -> bool:
        self._said_at = {
            said: at for said, at in self._said_at.items() if now - at < REPEAT_AFTER_S
        }
        without_numbers = re.sub(r"\d+", "", message)
        if without_numbers in self._said_at:
            return True
        self._said_at[without_numbers] = now
        return False


def forward_logs(node: Node) -> RosLog:
    """Send all that this package logs to the node's logger. Call it first in the constructor."""
    handler = RosLog(node)
    package = logging.getLogger("uav_change_caption")
    package.handlers = [handler]
    package.propagate = False
    package.setLevel(logging.INFO)
    return handler


def _printable(text: str) -> str:
    """ROS strings are UTF-8, which the name of a file need not be."""
    return text.encode(errors="backslashreplace").decode()
