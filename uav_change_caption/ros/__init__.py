"""The ROS 2 nodes. Their topics, services and parameters are public; this Python API is not."""
