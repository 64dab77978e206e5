"""The editors of positions and of boards."""
