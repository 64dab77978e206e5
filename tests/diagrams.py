"""Positions drawn as text: the top rank first, a1 at the bottom left, a pile bottom piece first."""

import lostgames


def drawn(diagram):
    """The position in a diagram of piles and dots, set apart by spaces."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    return {
        f"{file}{len(rows) - down}": pile
        for down, row in enumerate(rows)
        for file, pile in zip("abcdefghi", row, strict=False)
        if pile != "."
    }


def set_up(game, diagram, **options):
    return lostgames.new(game, setup=drawn(diagram), **options)


def play(match, moves):
    for move in moves.split():
        match.play(move)
    return match


def targets(match, origin):
    """Where the piece on a place can go, in order, as one string."""
    moves = (move.partition("-") for move in match.legal_moves())
    return " ".join(target for start, _, target in moves if start == origin)
