"""Recipes: everything that decides what a training run makes."""
