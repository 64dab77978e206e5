"""Lessons, puzzles and embedded boards."""
