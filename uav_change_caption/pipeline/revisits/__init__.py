"""Compares a flight with an earlier one: indexes that, finds its views, and tells changes once."""
