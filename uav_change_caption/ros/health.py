"""Reports the captioner's health on /diagnostics (REP 107)."""

import logging
import time
from dataclasses import asdict

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from uav_change_caption.ros.logs import RosLog
from uav_change_caption.ros.run import Run
from uav_change_caption.ros.settings import CaptionerSettings

log = logging.getLogger(__name__)

RECENT_S = 5.0
"""Rates are taken over this long, and a fault stays on show for this long."""

STUCK_AFTER_S = 30.0


class Health:
    def __init__(self, node: Node, ros_log: RosLog) -> None:
        self._node = node
        self._log = ros_log
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._history: list[tuple[float, dict[str, int]]] = []

    def report(self, run: Run | None, settings: CaptionerSettings) -> None:
        values: dict[str, object] = {}
        if run is not None:
            counts = {"frames_received": run.camera.received, "frames_lost": run.camera.lost}
            counts |= asdict(run.pipeline.counts)
            rates = self._rates(counts)
            level, message = self._verdict(run, rates)
            values = {"frame_rate_hz": f"{rates['frames_received']:.1f}", **counts, **_facts(run)}
        elif self._has_recent_error():
            level, message = DiagnosticStatus.ERROR, self._log.last_error
        else:
            level, message = DiagnosticStatus.WARN, "unconfigured"
        values["last_error"] = self._log.last_error

        report = DiagnosticArray()
        report.header.stamp = self._node.get_clock().now().to_msg()
        report.status = [
            DiagnosticStatus(
                level=level,
                name=self._node.get_fully_qualified_name().lstrip("/"),
                message=message,
                hardware_id=f"{settings.aircraft}/{settings.camera}",
                values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
            )
        ]
        self._publisher.publish(report)

    def forget_run(self) -> None:
        self._history.clear()

    def _rates(self, counts: dict[str, int]) -> dict[str, float]:
        """Return each count's recent growth a second."""
        now = time.monotonic()
        self._history = [(at, old) for at, old in self._history if now - at <= RECENT_S + 0.5]
        self._history.append((now, counts))
        since, old = self._history[0]
        return {name: (counts[name] - old[name]) / (now - since or 1) for name in counts}

    def _verdict(self, run: Run, rates: dict[str, float]) -> tuple[bytes, str]:
        if run.pipeline.describing_s > STUCK_AFTER_S:
            log.error("the model has been busy for %.0f s", run.pipeline.describing_s)
        if self._has_recent_error():
            return DiagnosticStatus.ERROR, self._log.last_error
        if not run.active:
            return DiagnosticStatus.WARN, "inactive"
        if run.camera.silent_s > run.settings.camera_timeout_s:
            cause = run.camera.why_silent(run.settings.image_transport)
            message = f"no frames on {run.camera.topic} for {run.camera.silent_s:.0f} s: {cause}"
            log.warning("%s", message)
            return DiagnosticStatus.WARN, message
        if rates["frames_bad"]:
            level = DiagnosticStatus.WARN if rates["frames_used"] else DiagnosticStatus.ERROR
            return level, run.pipeline.last_bad_frame
        if problem := run.autopilot.problem():
            log.warning("%s", problem)
            return DiagnosticStatus.WARN, problem
        if (revisitor := run.pipeline.describer.revisitor) and revisitor.problem:
            return DiagnosticStatus.WARN, revisitor.problem
        if not run.camera.received:
            return DiagnosticStatus.OK, "waiting for the first frame"
        if savings := _savings(run, rates):
            return DiagnosticStatus.WARN, f"the models are behind the camera; {', '.join(savings)}"
        return DiagnosticStatus.OK, "captioning"

    def _has_recent_error(self) -> bool:
        return time.monotonic() - self._log.last_error_at <= RECENT_S


def _savings(run: Run, rates: dict[str, float]) -> list[str]:
    """Say what is being left undone, in the order in which it goes."""
    savings = {
        "looking less often": rates["looks_shed"],
        "leaving out descriptions": rates["descriptions_shed"] or run.pipeline.sheds_descriptions,
        "merging keyframes": rates["keyframes_merged"],
    }
    return [words for words, applies in savings.items() if applies]


def _facts(run: Run) -> dict[str, object]:
    caption = run.last_caption
    return {
        "latency_ms": caption.latency_ms if caption else "",
        "topic": run.camera.topic,
        "reliability": run.camera.reliability,
        "positions_received": run.autopilot.received,
        "position": "known" if caption and caption.position else "unknown",
        "no_place": run.pipeline.describer.places.locator.reason or "",
        "subjects": ",".join(run.pipeline.describer.subjects),
        "since": revisitor.summary() if (revisitor := run.pipeline.describer.revisitor) else "",
        "provider": run.pipeline.describer.provider,
        "model": run.pipeline.describer.model_name,
        "run": run.pipeline.describer.run,
    }
