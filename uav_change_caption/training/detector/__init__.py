"""Trains the detector of people, vehicles and boats."""
