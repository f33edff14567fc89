"""ONNX Runtime sessions, and graphs built for this machine."""
