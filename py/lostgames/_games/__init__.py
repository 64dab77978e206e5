"""One package a game. `lostgames._catalogue.finder` finds them, so nothing lists them."""
