"""What captions may say: the motion sentence, the claims' grammar and its parser, and `brief`."""

NOTABILITY = ("vehicle", "building", "water", "parking_lot", "road", "trees", "field")
"""The default subjects, most notable first."""
