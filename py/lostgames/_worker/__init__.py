"""Python's half of the page. `protocol` is the way in, and `messages` says what may pass."""
