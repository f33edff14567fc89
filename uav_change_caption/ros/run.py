"""What the captioner holds from `configure` to `cleanup`: one run."""

import logging

from rclpy.node import Node

from uav_change_caption.caption import Caption
from uav_change_caption.pipeline import KeyframePair, PairCaptioner
from uav_change_caption.ros.autopilot import Autopilot
from uav_change_caption.ros.camera import Camera, receipt_of
from uav_change_caption.ros.live import LivePipeline
from uav_change_caption.ros.outputs import Outputs
from uav_change_caption.ros.settings import CaptionerSettings
from uav_change_caption.store.recorder import Recorder
from uav_change_caption.vision.frame import Frame

log = logging.getLogger(__name__)

DRAIN_TIMEOUT_S = 10.0
CLOSE_TIMEOUT_S = 0.5  # for each part, so that a signal ends the process in time


class Run:
    """Joins the camera and the autopilot to the pipeline. Making one loads the model."""

    def __init__(self, node: Node, settings: CaptionerSettings, outputs: Outputs) -> None:
        describer = PairCaptioner(settings)
        describer.picture_px = settings.log_picture_px
        describer.places.add_pose = self._add_pose
        self._earlier = describer.open_earlier()
        self.settings = settings
        self.active = False
        self.last_caption: Caption | None = None
        self.pipeline = LivePipeline(
            describer, self._finish, outputs.send_look, settings.queue_depth
        )
        self.camera = Camera(node, self.pipeline)
        self.autopilot = Autopilot(node)
        self._recorder = Recorder(settings)
        self._outputs = outputs

    def apply(self, settings: CaptionerSettings) -> None:
        self.pipeline.apply(settings)
        self.settings = settings

    def start(self) -> None:
        self.camera.listen(self.settings)
        self.autopilot.listen()
        self.active = True

    def pause(self) -> None:
        """Stop listening, and finish the captions that are under way."""
        self._stop_listening()
        if not self.pipeline.drain(DRAIN_TIMEOUT_S):
            log.warning("the model is still busy; its caption will come late")

    def close(self) -> None:
        self._stop_listening()
        if self._earlier:
            self._earlier.close()
        self.pipeline.close(CLOSE_TIMEOUT_S)
        self._recorder.close(CLOSE_TIMEOUT_S)

    def _stop_listening(self) -> None:
        self.active = False
        self.camera.close()
        self.autopilot.close()

    def _add_pose(self, frame: Frame) -> Frame:
        return self.autopilot.posed(frame, receipt_of(frame).arrival, self.settings)

    def _finish(self, caption: Caption, pair: KeyframePair) -> None:
        self.last_caption = caption
        self._recorder.record(caption, pair)
        self._outputs.send(caption, pair)
