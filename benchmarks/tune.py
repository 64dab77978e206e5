"""Tunes a game's WEIGHTS by self-play, and tries them in a match against the old ones.

Each evaluation is linear in its weights, so a feature is its value with one weight at 1 and the
rest at 0. Logistic regression fits them to a blend of each game's later scores and its result,
which keeps values calibrated as chances.
"""

import argparse
import json
from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from benchmarks._arena import best_choice, duel, start
from lostgames._engine.scores import chance
from lostgames._report.players import Player, share

Weights = dict[str, float]
Sample = tuple[list[float], float]

HINDSIGHT = 0.85
"""How much of a position's target comes from the position after it, rather than its own search."""
NOISE = 15
RIDGE = 0.02


def module_of(name: str) -> Any:
    return import_module(f"{start(name, 0)._history.terms.game.package}.evaluation")


def with_weights(name: str, weights: Weights, nodes: int, noise: float = 3) -> Player:
    evaluation = module_of(name).EVALUATION(start(name, 0)._history.rules, weights)

    def player(match: Any, random: Random) -> str:
        root, choice = best_choice(match, evaluation, nodes, noise, random)
        return root.names(choice.moves)[0]

    return player


def self_play(name: str, weights: Weights, args: Any, random: Random) -> list[Sample]:
    """Each position's features and target, both for seat 1."""
    rules, kind = start(name, 0)._history.rules, module_of(name).EVALUATION
    evaluation = kind(rules, weights)
    units = [kind(rules, {key: float(key == unit) for key in weights}) for unit in weights]
    samples = []
    for _ in range(args.games):
        match = start(name, random.getrandbits(32))
        seen: list[tuple[Any, float, bool]] = []
        while match.turn and len(match.moves) < args.longest:
            root, choice = best_choice(match, evaluation, args.nodes, NOISE, random)
            ours = chance(choice.score, 2)
            # The search must also judge positions that good play would never reach.
            wild = len(match.moves) < 2 or random.random() < args.wild
            if wild:
                choice = random.choice([c for c in root.choices if c.moves != ["away"]] or [choice])
            seen.append((root.state, ours if match.turn == 1 else 1 - ours, wild))
            match.play(root.names(choice.moves)[0])
        target = share(match, 1) if match.outcome else seen[-1][1]
        for state, own, wild in reversed(seen):
            target = own if wild else HINDSIGHT * target + (1 - HINDSIGHT) * own
            if not rules.mid_turn(state):
                samples.append(([unit.value(state, 1) for unit in units], target))
    return samples


def fit(samples: list[Sample], prior: Weights) -> Weights:
    """Newton's method, with a slight pull towards the prior for features that seldom occur."""
    features = np.array([row for row, _ in samples]) / 100
    targets = np.array([target for _, target in samples])
    pull = RIDGE / 100
    first = np.array(list(prior.values()), dtype=float)
    weights = np.zeros(len(prior))
    for _ in range(30):
        predicted = 1 / (1 + np.exp(-np.clip(features @ weights, -30, 30)))
        slope = features.T @ (predicted - targets) + pull * (weights - first)
        curve = (features.T * predicted * (1 - predicted)) @ features + pull * np.eye(len(prior))
        weights -= np.linalg.solve(curve, slope)
    return {key: round(float(weight), 1) for key, weight in zip(prior, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help='a game for two, such as "siege" or "siege,size=8"')
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=200, help="of self-play in each round")
    parser.add_argument("--nodes", type=int, default=300, help="for each move")
    parser.add_argument("--wild", type=float, default=0.08, help="the share of random moves")
    parser.add_argument("--longest", type=int, default=150, help="moves in a game")
    parser.add_argument("--trial", type=int, default=100, help="games against the old weights")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    random = Random(args.seed)
    old = new = module_of(args.game).EVALUATION(start(args.game, 0)._history.rules).weights
    earlier: list[Sample] = []
    for _ in range(args.rounds):
        latest = self_play(args.game, new, args, random)
        new, earlier = fit(earlier + latest, new), latest
    tuned, rival = (with_weights(args.game, weights, args.nodes) for weights in (new, old))
    print(json.dumps(new))
    print("Against the old:", duel(args.game, tuned, rival, args.trial, args.seed, args.longest))


if __name__ == "__main__":
    main()
