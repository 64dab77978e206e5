"""The computer at Executive Decision: python -m benchmarks.executive_decision [--games N]"""

import argparse
from random import Random
from statistics import mean, median

from benchmarks._arena import Tally, duel, start
from lostgames import Match
from lostgames._games.executive_decision import market
from lostgames._games.executive_decision.evaluation import SKILLS, Planner, Skill
from lostgames._games.executive_decision.form import form
from lostgames._games.executive_decision.rules import ExecutiveDecision, State
from lostgames._report.players import Player, at_random, play

GAME = "executive-decision"
DEFAULT_PRICE_GAMES = 5
MARGINS = (0, 3, 6)
"""By how much a fixed-order player betters the posted price."""


def with_skill(skill: Skill) -> Player:
    def player(match: Match, random: Random) -> str:
        rules, state = _table(match)
        return Planner(rules, state, skill, random).next_move()

    return player


def fixed_order(margin: int) -> Player:
    """Orders one of each grade for every B that the limit allows, and offers every B it can."""

    def player(match: Match, random: Random) -> str:
        rules, state = _table(match)
        legal, item = match.legal_moves(), len(state.sheet)
        if not state.owes_price:
            wanted = rules.most_ordered // 3 if state.buying else 99 * (item == 1)
            return f"u{min(wanted, len(legal) - 1)}"
        units = state.sheet[-1].units
        if state.buying:
            lowest = rules.lowest_price(state, item - 1, units)
            return f"p{max(state.costs[item - 1] + margin, lowest)}"
        return f"p{max(market.new_price(state.prices[1], units) - 2 * margin, 1)}"

    return player


def _table(match: Match) -> tuple[ExecutiveDecision, State]:
    rules, state = match._history.rules, match._history.now.state
    assert isinstance(rules, ExecutiveDecision)
    assert isinstance(state, State)
    return rules, state


def self_play(name: str, player: Player, games: int, seed: int) -> str:
    profits = []
    for game in range(games):
        match = start(name, seed)
        cash = match.scores or []
        play(match, [player] * len(cash), Random(f"{seed}.{game}"), None)
        profits.append([end - cash[0] for end in match.scores or []])
    tally = Tally([float(min(each) > 0) for each in profits])
    firms = [profit for each in profits for profit in each]
    first = mean(each[0] == max(each) for each in profits)
    return f"{tally}; median profit ${median(firms):.0f}; seat 1 leads in {first:.0%}"


def default_prices(name: str, player: Player, games: int, seed: int) -> tuple[float, float]:
    """The shares of bids and of asks that succeed, if seat 1 types only the player's units."""
    met: dict[bool, list[bool]] = {True: [], False: []}
    for game in range(games):
        match, random = start(name, seed), Random(f"{seed}.{game}")
        while match.turn:
            rules, state = _table(match)
            if match.turn == 1 and state.owes_price:
                _, field = form(rules, state, {}).entries[len(state.sheet) - 1].fields
                match.play(f"p{field.value}")
            else:
                match.play(player(match, random))
        for index, reveal in enumerate(_table(match)[1].reveals):
            buying = index % 2 == 0
            for (units, price), new in zip(reveal.sheets[0], reveal.prices, strict=True):
                if units:
                    met[buying].append(price >= new if buying else price <= new)
    return mean(met[True]), mean(met[False])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--players", default="2,3,6")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    levels = {level: with_skill(skill) for level, skill in SKILLS.items()}
    top = SKILLS[4]
    rivals = {
        "a random player": at_random,
        **{f"fixed orders with a margin of ${each}": fixed_order(each) for each in MARGINS},
        "level 4 that ignores past sheets": with_skill(top._replace(learns=False)),
        "level 4 that orders two thirds": with_skill(top._replace(ambition=2 / 3)),
        "level 4 that pads prices by $0 to $6": with_skill(top._replace(padding=6)),
    }
    for seats in options.players.split(","):
        name, games, seed = f"{GAME},players={seats}", options.games, options.seed
        print(f"{seats} players, seed {seed}; one seat against copies of its rival")
        for level in (2, 4):
            profits = self_play(name, levels[level], games, seed)
            print(f"  level {level} in self-play, every firm in profit: {profits}")
            bids, asks = default_prices(name, levels[level], DEFAULT_PRICE_GAMES, seed)
            print(
                f"  the form's prices among level {level}: {bids:.0%} of bids, {asks:.0%} of asks"
            )
        for level in (2, 3, 4):
            tally = duel(name, levels[level], levels[level - 1], games, seed)
            print(f"  level {level} against level {level - 1}: {tally}")
        for label, rival in rivals.items():
            print(f"  level 4 against {label}: {duel(name, levels[4], rival, games, seed)}")


if __name__ == "__main__":
    main()
