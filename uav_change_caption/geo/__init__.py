"""Camera models, poses and terrain: from a pixel to a place on the ground."""
