"""Trains the captioning model."""
