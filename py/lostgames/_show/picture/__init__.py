"""The picture: what the page draws of a link before Python has started."""
