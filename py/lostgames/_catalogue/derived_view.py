"""A derived game looks like its parent, but says only what its own rules make true."""

from collections.abc import Sequence
from typing import Any

from lostgames._words import counted
from lostgames.kit import Outcome, View
from lostgames.kit.shapes import Point


def derived_view(parent: Any, change: str, unchanged: type) -> type[View[Any, Any]]:
    """`unchanged` is the class whose methods only ask the parent's rules."""

    class DerivedView(parent):  # type: ignore[misc]
        def __init__(self, rules: Any) -> None:
            # The parent's view reads its own rules' tables, and is asked only what they still hold.
            super().__init__(rules._parent)
            self._usual = parent(rules._parent)
            self._derived = rules

        def _keeps(self, *methods: str) -> bool:
            kind = type(self._derived)
            return all(getattr(kind, each) is getattr(unchanged, each) for each in methods)

        def _ends_as_usual(self, state: Any, outcome: Outcome) -> bool:
            rules = self.rules
            stuck = None if rules.outcome(state) or rules.moves(state) else rules.stuck(state)
            return outcome in (rules.outcome(state), stuck)

        def prompt(self, state: Any) -> str:
            return change

        def refusal(self, state: Any, picks: Sequence[str]) -> str:
            return f"{'-'.join(picks)} is not a legal move here. {change}"

        def ending(self, state: Any, outcome: Outcome) -> str:
            if self._ends_as_usual(state, outcome):
                return str(self._usual.ending(state, outcome))
            return f"{outcome.reason.replace('-', ' ').capitalize()}."

        def spotlight(self, state: Any, outcome: Outcome) -> list[str]:
            usual = self._ends_as_usual(state, outcome)
            return list(self._usual.spotlight(state, outcome)) if usual else []

        def detail(self, state: Any, seat: int) -> str:
            scores = None if self._keeps("scores") else self._derived.scores(state)
            return counted(scores[seat - 1], "point") if scores else self._usual.detail(state, seat)

        def turn_effect(self, before: Any, turn: str, after: Any) -> str | None:
            usual = self._keeps("play", "scores")
            return self._usual.turn_effect(before, turn, after) if usual else None

        def route(self, state: Any, picks: Sequence[str]) -> list[Point]:
            kind = parent if self._keeps("play") else View
            return list(kind.route(self._usual, state, picks))

        def endangered(self, state: Any) -> list[str]:
            return []

        def turning_point(self, before: Any, after: Any) -> str:
            return ""

        def race_move(self, state: Any) -> None:
            return None

    return DerivedView
