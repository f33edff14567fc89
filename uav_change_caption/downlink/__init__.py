"""The caption log, the links to the ground, and the live page. Not a public API."""
