"""Plays a PX4 autopilot, and prints typed captions as JSON. Runs in test_colcon.py's workspace."""

import json

import rclpy
from px4_msgs.msg import VehicleAttitude, VehicleGlobalPosition
from rclpy.qos import qos_profile_sensor_data
from uav_change_caption_interfaces.msg import Caption

from uav_change_caption.ros.messages import CAPTION_QOS


def fields(message):
    return {name: getattr(message, name) for name in message.get_fields_and_field_types()}


def publish_position():
    now_us = node.get_clock().now().nanoseconds // 1000
    fixes.publish(VehicleGlobalPosition(timestamp=now_us, lat=47.0, lon=8.5, alt=512.0))
    attitudes.publish(VehicleAttitude(timestamp=now_us, q=[0.5**0.5, 0.0, 0.0, 0.5**0.5]))


def show(caption):
    print(json.dumps(caption, default=fields), flush=True)


rclpy.init()
node = rclpy.create_node("peer")
best_effort = qos_profile_sensor_data
fixes = node.create_publisher(VehicleGlobalPosition, "vehicle_global_position", best_effort)
attitudes = node.create_publisher(VehicleAttitude, "vehicle_attitude", best_effort)
node.create_timer(0.05, publish_position)
node.create_subscription(Caption, "captioner/caption", show, CAPTION_QOS)
rclpy.spin(node)
