"""Trains bundles. The commands and recipes are public; this Python API is not."""
