"""Trains and calibrates the evidence head on labelled scenes."""
