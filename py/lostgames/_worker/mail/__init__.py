"""Playing by link. `state` says what a player may do and is told; `my_games` keeps it."""
