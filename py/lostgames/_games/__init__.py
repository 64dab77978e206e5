"""One package a game. `_catalogue/finder.py` finds them, so nothing lists them."""
