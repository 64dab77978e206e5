"""My games and play by mail: what is kept, and what becomes of a game that arrives."""
