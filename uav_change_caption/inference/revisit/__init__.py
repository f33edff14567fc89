"""Compares two views of one ground, from different visits. `comparer` is the way in."""
