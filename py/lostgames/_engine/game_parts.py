"""Loads what a game knows beyond its rules."""

from functools import lru_cache
from typing import Any

from lostgames._catalogue.parts import optional_part
from lostgames.kit import Game, Rules
from lostgames.kit.evaluation import Evaluation


@lru_cache(maxsize=4)
def evaluation_of(game: Game, rules: Rules[Any, Any]) -> Evaluation[Any, Any]:
    kind = optional_part(game, "evaluation") or Evaluation
    evaluation: Evaluation[Any, Any] = kind(rules)
    return evaluation


@lru_cache(maxsize=4)
def solution_of(game: Game, rules: Rules[Any, Any]) -> Any:
    """The game's `SOLUTION`, or None."""
    kind = optional_part(game, "solution")
    return kind(rules) if kind else None
