"""Data for the model that describes a grounded bundle's scenery."""
