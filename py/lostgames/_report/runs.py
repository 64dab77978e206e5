"""The figures of one reading at one level, as `--json` writes them and a rules page reads them."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from lostgames._report.games import Plan, Played
from lostgames._report.intervals import Estimate, mean_of, share_of

FORMAT = 1


class Run(NamedTuple):
    link: str
    level: int
    nodes: int
    longest: int | None
    seed: int
    games: int
    different_games: int
    wins: list[Estimate]
    draws: Estimate
    unfinished: Estimate
    points: list[Estimate] | None
    turns: Estimate
    choices: Estimate | None
    lead_changes: Estimate | None
    deeper_games: int
    deeper: Estimate | None
    endings: dict[str, int]
    first_game: str
    player: str | None = None
    """The name of the function that played in place of the level, if one did."""


def summed(plan: Plan, played: Sequence[Played], deeper: Sequence[float]) -> Run:
    seats = range(1, plan.reading.terms().rules.seats + 1)
    outcomes = [game.outcome for game in played]
    scores = [game.scores for game in played if game.scores is not None]
    endings = Counter(outcome.reason for outcome in outcomes if outcome)

    def mean_if_any(counts: Sequence[float | None]) -> Estimate | None:
        known = [count for count in counts if count is not None]
        return mean_of(known, least=0) if known else None

    return Run(
        link=plan.reading.link,
        level=plan.level,
        nodes=plan.nodes,
        longest=plan.longest,
        seed=plan.seed,
        games=len(played),
        different_games=len({game.link for game in played}),
        wins=[share_of([bool(end and seat in end.winners) for end in outcomes]) for seat in seats],
        draws=share_of([bool(end and not end.winners) for end in outcomes]),
        unfinished=share_of([end is None for end in outcomes]),
        points=[mean_of(each) for each in zip(*scores, strict=True)] or None,
        turns=mean_of([game.turns for game in played], least=1),
        choices=mean_if_any([game.choices for game in played]),
        lead_changes=mean_if_any([game.lead_changes for game in played]),
        deeper_games=len(deeper),
        deeper=share_of(deeper) if deeper else None,
        endings=dict(sorted(endings.items())),
        first_game=played[0].link,
        player=plan.player and getattr(plan.player, "__name__", "player"),
    )


def as_json(runs: Sequence[Run]) -> str:
    written = [{key: _as_data(value) for key, value in run._asdict().items()} for run in runs]
    return json.dumps({"format": FORMAT, "runs": written}, indent=2)


def _as_data(value: Any) -> Any:
    if isinstance(value, Estimate):
        return {key: part and round(part, 4) for key, part in value._asdict().items()}
    return list(map(_as_data, value)) if isinstance(value, list) else value
