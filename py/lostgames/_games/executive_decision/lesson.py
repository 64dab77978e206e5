"""Executive Decision in five sheets."""

from lostgames.kit import Attempt, Step

from .market import CASH, Amounts

_RIVALS = "players=2&computer=2"


def _traded(tried: Attempt) -> Amounts:
    units: Amounts = tried.state.reveals[-1].traded[0]
    return units


LESSON = (
    Step(
        title="Buy materials",
        task="Good A is made of 2 X-Fine and 1 Fine. Order those, and leave the bids as they are.",
        start=f"{_RIVALS}&months=2",
        answers=("u2.p41.u1.p30.u0",),
        accept=lambda tried: _traded(tried) == (2, 1, 0),
        reply="u2.p40.u1.p30.u0",
        praise="Sheets are revealed together. Few units were ordered, so the prices fell.",
        correction="Order 2 units of X-Fine at $41, 1 of Fine at $30, and nothing else.",
    ),
    Step(
        title="Sell goods",
        task="Those materials cost you $112. Offer one A, and leave the ask as it is.",
        answers=("u1.p147.u0.u0",),
        accept=lambda tried: _traded(tried) == (1, 0, 0),
        reply="u1.p140.u0.u0",
        praise="Sold, at your ask. Every month is a buying round and then a selling round.",
        correction="Offer 1 unit of A. An ask above the new price sells nothing.",
    ),
    Step(
        title="You pay your bid",
        task="Your rival will order nothing this time. Buy 4 Fine as cheaply as you can.",
        start=_RIVALS,
        answers=("u0.u4.p24.u0",),
        accept=lambda tried: _traded(tried)[1] == 4 and tried.state.firm.cash == CASH[2] - 96,
        reply="u0.u0.u0",
        praise="The price moves by the units ordered, less 10. Here that made $24.",
        correction="You pay what you bid, not the new price. Order 4 Fine at the lowest legal bid.",
    ),
    Step(
        title="Demand lifts the price",
        task="Your rival will order 10 Standard, and each unit adds $1. Bid enough to get 5.",
        start=_RIVALS,
        answers=("u0.u0.u5.p25",),
        accept=lambda tried: _traded(tried)[2] == 5,
        reply="u0.u0.u10.p30",
        praise="A bid must reach the new price. In a real game, you guess what the others order.",
        correction="With your 5, there are 15 units ordered: $20 + 15 - 10 makes $25.",
    ),
    Step(
        title="Find the win",
        task="The last round, and you are level. Your rival will offer 5 A at $138. End with more.",
        # After an idle month the form expects too little of him, so its own ask fails.
        start=f"{_RIVALS}&months=2&moves={'u0.' * 12}u10.p40.u5.p20.u0.u10.p40.u5.p20.u0",
        answers=("u5.p142.u0.u0",),
        reply="u5.p138.u0.u0",
        praise="Most cash wins. Ask as much as the new price will bear, and no more.",
        correction="Offer 5 A and ask more than $138, but his 5 also take $10 off the price.",
    ),
)
