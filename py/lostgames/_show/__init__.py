"""A position as a picture or as words."""
