"""The formats in which other programs keep Lines of Action."""

FORMATS = ("sgf", "fen")
"""The modules that have a `FORMAT`. PGN is never written, and is read as a FEN with more to it."""
