"""Named states at the speed that a search needs."""

from collections.abc import Callable
from types import MethodType
from typing import Any

from lostgames.kit.rules import StateT


def maker(kind: type[StateT]) -> Callable[[tuple[Any, ...]], StateT]:
    """Makes a NamedTuple from all its fields in order, unchecked.

    Calling the class runs Python code, which `play` would pay for at every position searched.
    """
    return MethodType(tuple.__new__, kind)
