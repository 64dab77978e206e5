"""Shortcuts for code that a search runs at every position."""

from collections.abc import Callable
from types import MethodType
from typing import Any, TypeVar

from lostgames.kit.rules import StateT

_K = TypeVar("_K")
_V = TypeVar("_V")


def maker(kind: type[StateT]) -> Callable[[tuple[Any, ...]], StateT]:
    """Makes a NamedTuple from all its fields in order, unchecked and without running Python."""
    return MethodType(tuple.__new__, kind)


class Memo(dict[_K, _V]):
    """`memo[key]` is `function(key)`. Once it holds the `most` answers, it forgets them all.

    Where about half of the questions are new, that is quicker than `lru_cache` evicting one by one.
    """

    def __init__(self, function: Callable[[_K], _V], most: int) -> None:
        self._function = function
        self._most = most

    def __missing__(self, key: _K) -> _V:
        if len(self) >= self._most:
            self.clear()
        self[key] = answer = self._function(key)
        return answer
