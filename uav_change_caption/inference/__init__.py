"""Runs a bundle with ONNX Runtime alone."""
