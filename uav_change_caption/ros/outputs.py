"""Publishes each caption in every form."""

import logging
from collections.abc import Callable

from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, NavSatFix
from std_msgs.msg import Header, String

from uav_change_caption.caption import Caption
from uav_change_caption.pipeline import KeyframePair
from uav_change_caption.pipeline.spotter import News
from uav_change_caption.ros.camera import receipt_of
from uav_change_caption.ros.messages import (
    CAPTION_QOS,
    caption_message,
    detections_message,
    finding_message,
    interfaces,
    jpeg_message,
    vision_msgs,
)
from uav_change_caption.vision.drawing import draw_caption

log = logging.getLogger(__name__)

Sink = Callable[[Caption, KeyframePair], None]


class Outputs:
    """Lives as long as the node, so that a late subscriber gets the captions of earlier runs."""

    def __init__(self, node: Node) -> None:
        self._json = node.create_publisher(String, "~/caption/json", CAPTION_QOS)
        self._text = node.create_publisher(String, "~/caption/text", CAPTION_QOS)
        self._debug = node.create_publisher(CompressedImage, "~/debug_image/compressed", 1)
        self._finding = node.create_publisher(NavSatFix, "~/finding", CAPTION_QOS)
        if vision_msgs is not None:
            self._detections = node.create_publisher(
                vision_msgs.Detection2DArray, "~/detections", 10
            )
        self._sinks: dict[str, Sink] = {
            "publish the text": self._publish_strings,
            "publish the findings": self._publish_findings,
        }
        if interfaces is not None:
            self._typed = node.create_publisher(interfaces.Caption, "~/caption", CAPTION_QOS)
            self._sinks["publish the message"] = self._publish_typed
        self._sinks["draw the debug image"] = self._publish_picture

    def send(self, caption: Caption, pair: KeyframePair) -> None:
        """Give the caption to each sink. One that fails does not keep it from the others."""
        for job, sink in self._sinks.items():
            try:
                sink(caption, pair)
            except Exception as error:
                log.error("could not %s for caption %d: %s", job, caption.seq, error)

    def send_look(self, news: News) -> None:
        if vision_msgs is not None and self._detections.get_subscription_count():
            receipt = receipt_of(news.pair.after.frame)
            reported = [detection for detection in news.detections if detection.reported]
            self._detections.publish(detections_message(reported, receipt.size, receipt.header))

    def _publish_findings(self, caption: Caption, pair: KeyframePair) -> None:
        for finding in caption.findings:
            if finding.location:
                self._finding.publish(finding_message(finding, finding.location, _header(pair)))

    def _publish_strings(self, caption: Caption, _: KeyframePair) -> None:
        self._json.publish(String(data=caption.to_json()))
        self._text.publish(String(data=caption.text))
        log.info("%d: %s", caption.seq, caption.text)

    def _publish_typed(self, caption: Caption, pair: KeyframePair) -> None:
        self._typed.publish(caption_message(caption, _header(pair)))

    def _publish_picture(self, caption: Caption, pair: KeyframePair) -> None:
        if self._debug.get_subscription_count():
            before, after = pair.before.frame.image, pair.after.frame.image
            picture = draw_caption(caption, before, after, pair.warp)
            self._debug.publish(jpeg_message(picture, _header(pair)))


def _header(pair: KeyframePair) -> Header:
    return receipt_of(pair.after.frame).header
