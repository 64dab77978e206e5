"""Notes, advice, lessons, puzzles and embedded boards."""
