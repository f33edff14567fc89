"""Evaluation, attention pictures and ablations."""
