"""What every game promises, checked by random play. Call `check("your-game")` from a test.

A broken promise raises `AssertionError`, which says what is wrong and gives a link to the position.
"""

from lostgames._contract.checks import check, check_label, check_play, variants

__all__ = ["check", "check_label", "check_play", "variants"]
