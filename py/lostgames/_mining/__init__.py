"""`lostgames puzzles`: finds puzzles in the computer's games against itself."""
