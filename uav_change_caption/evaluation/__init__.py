"""Metrics, corrections and flight reports. Not a public API."""
