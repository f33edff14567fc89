"""The aircraft's side of the links to the ground."""
