"""A flight as HTML, GeoJSON, or a CSV to correct."""
