"""The formats in which other programs keep Lines of Action. Each module here has a `FORMAT`."""

FORMATS = ("sgf", "fen")
