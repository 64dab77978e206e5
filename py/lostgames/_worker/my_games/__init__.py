"""What My games keeps, replaces, forks and merges. `follow` and `transfer` are its only writers."""
