"""Captions as MAVLink STATUSTEXTs, for a telemetry radio."""
