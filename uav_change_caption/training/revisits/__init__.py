"""Trains the change network, and calibrates what a comparison of two visits reports."""
