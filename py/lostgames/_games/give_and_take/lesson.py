"""Give & Take in six moves."""

from lostgames.kit import Attempt, Step


def _leaves_fewer(tried: Attempt) -> bool:
    return len(tried.after) < len(tried.before)


LESSON = (
    Step(
        title="Give",
        task="You are Black. Each region holds one piece. Put your first in the large square.",
        start="",
        marks="d4",
        answers=("d4",),
        reply="c6",
        praise="Pieces never move. Every turn, you add one.",
        correction="Any empty region would do in a game. This time, pick the ringed one.",
    ),
    Step(
        title="Keep apart",
        task="In phase one, a new piece may not share a side with one of yours. Place another.",
        answers=("c3",),
        accept=lambda tried: True,
        praise="Enemy neighbours do not matter, and neither does touching at a corner.",
        correction="Pick an empty region that shares no side with the large square.",
    ),
    Step(
        title="Take",
        task="Your room has run out, so phase two begins: now both sides place beside their own. "
        "Pick h1.",
        start="setup=a6-1.b4-1.c1-1.d4-1.d7-1.f8-1.g2-1.h4-1."
        "b5-2.b7-2.c4-2.c8-2.e2-2.e7-2.f1-2.g5-2&phase=2",
        marks="h1",
        answers=("h1",),
        reply="c7",
        praise="A new piece removes all its friendly neighbours. You lost g2, and White lost two.",
        correction="That is legal too. This time, pick the ringed region, beside your piece on g2.",
    ),
    Step(
        title="Two for one",
        task="The first player down to a single piece wins. Place one that removes two of yours.",
        answers=("h3",),
        accept=_leaves_fewer,
        praise="One in and two out: a step nearer the win.",
        correction="That only swapped one for one. Find a region that touches two of your pieces.",
    ),
    Step(
        title="Get in the way",
        task="White's last two pieces both touch one empty region. Get there first.",
        start="setup=h1-2.h4-2.g3-1.c3-1.e6-1&phase=2",
        marks="h1 h4",
        answers=("h3",),
        praise="White cannot place where you stand.",
        correction="White would answer h3, remove both ringed pieces and win.",
    ),
    Step(
        title="Find the win",
        task="You have four pieces, and one move leaves you just one. Can you see it?",
        start="setup=c4-1.b6-1.d7-1.e6-1.f3-2.h4-2.c3-2&phase=2",
        answers=("c6",),
        praise="c6 and f3 have seven neighbours each, the most of any. Watch them in every game.",
        correction="Which empty region touches all four of your pieces?",
    ),
)
