"""The ROS 2 nodes. Their topics, services and parameters are public; this Python API is not."""

from uav_change_caption import memory

memory.reuse_buffers()  # before rclpy is imported: that starts threads, which would each get a heap
