"""The caption log, its recorder and its readers."""
