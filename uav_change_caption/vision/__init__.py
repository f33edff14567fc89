"""Pictures and their geometry: decoding, motion, keyframes, masks and drawing."""
