"""The `uav-caption` command. Its flags are public; this Python API is not."""
