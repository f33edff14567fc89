"""The `captioner` node: a camera topic in, captions out. docs/node.md lists its interface."""

import logging
from collections.abc import Callable
from typing import Any

import cv2
from lifecycle_msgs.srv import ChangeState
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from std_srvs.srv import Trigger

from uav_change_caption import memory
from uav_change_caption.errors import CaptionError
from uav_change_caption.ros.health import Health
from uav_change_caption.ros.logs import forward_logs
from uav_change_caption.ros.outputs import Outputs
from uav_change_caption.ros.parameters import Parameters, refuse_changes
from uav_change_caption.ros.process import run_node
from uav_change_caption.ros.run import Run
from uav_change_caption.ros.settings import CONFIGURE_TIME_SETTINGS, CaptionerSettings

log = logging.getLogger("uav_change_caption.ros.captioner")  # __name__ is __main__ under -m

SUCCESS, FAILURE = TransitionCallbackReturn.SUCCESS, TransitionCallbackReturn.FAILURE


class CaptionerNode(LifecycleNode):
    def __init__(self) -> None:
        super().__init__("captioner")
        self._run: Run | None = None
        self._ros_log = forward_logs(self)
        self._settings = Parameters(self, CaptionerSettings, self._change_settings)
        self._outputs = Outputs(self)
        self._health = Health(self, self._ros_log)
        self.create_service(Trigger, "~/caption_now", self._caption_now)
        # The ROS clock stands still in a paused simulation, and jumps when GPS time arrives.
        self.create_timer(1.0, self._tick, clock=Clock(clock_type=ClockType.STEADY_TIME))
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = _refusing_invalid(service.callback)

        if self._settings.values.autostart:
            self._load()  # outside the transition, so that a failure ends the process
            self.trigger_configure()
            self.trigger_activate()

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        return _attempt("configure", self._load)

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return _attempt("activate", self._run.start) if self._run else FAILURE

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return _attempt("deactivate", self._run.pause) if self._run else FAILURE

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        return _attempt("clean up", self._unload)

    on_shutdown = on_error = on_cleanup

    def destroy_node(self) -> None:
        self._unload()
        super().destroy_node()

    def _load(self) -> None:
        if self._run is None:
            self._run = Run(self, self._settings.values, self._outputs)
            memory.release()

    def _unload(self) -> None:
        if self._run is not None:
            self._run.close()
            self._run = None
            self._health.forget_run()
            memory.release()

    def _change_settings(self, old: CaptionerSettings, new: CaptionerSettings) -> None:
        if self._run is not None:
            why = "can change only while the node is unconfigured"
            refuse_changes(old, new, CONFIGURE_TIME_SETTINGS, why)
            self._run.apply(new)

    def _tick(self) -> None:
        if self._run is not None and self._run.active:
            self._run.camera.listen(self._run.settings)
            memory.trim()
        self._health.report(self._run, self._settings.values)

    def _caption_now(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        run = self._run
        if run is None or not run.active:
            response.message = "the node is not active"
        elif run.camera.silent_s > run.settings.camera_timeout_s or not run.pipeline.request():
            response.message = f"no recent frame on {run.camera.topic}"
        else:
            response.success = True
            response.message = "the caption follows on the caption topics"
        return response


def _attempt(transition: str, action: Callable[[], None]) -> TransitionCallbackReturn:
    """rclpy swallows an exception in a transition, without a word."""
    try:
        action()
    except Exception as error:
        is_our_bug = not isinstance(error, CaptionError | OSError)
        log.error("could not %s: %s", transition, error, exc_info=is_our_bug)
        return FAILURE
    return SUCCESS


def _refusing_invalid(change_state: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Before Kilted, rclpy raises at an invalid transition, and the caller gets no answer."""

    def answer(request: Any, response: Any) -> Any:
        try:
            return change_state(request, response)
        except RuntimeError:
            log.warning("refused transition %d, invalid in this state", request.transition.id)
            response.success = False
            return response

    return answer


def main() -> None:
    cv2.setNumThreads(1)  # its pool spins between calls, and our calls are small
    run_node(CaptionerNode)


if __name__ == "__main__":
    main()
