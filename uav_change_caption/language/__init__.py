"""What captions may say: the motion sentence, the claims' grammar and its parser, and `brief`."""
