"""Another reading of a built-in game, in a few lines. docs/deriving.md is its manual."""

from lostgames._catalogue.derived import DerivedRules, derive

__all__ = ["DerivedRules", "derive"]
