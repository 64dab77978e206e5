"""How Executive Decision looks and speaks."""

from collections.abc import Mapping, Sequence

from lostgames.kit import Outcome, Shape, box, listed, text
from lostgames.kit.forms import Form, Table
from lostgames.kit.sheets import SheetView

from . import chart, market, tables
from .form import form, typed_for
from .rules import ExecutiveDecision, State


class ExecutiveDecisionView(SheetView[ExecutiveDecision, State]):
    def __init__(self, rules: ExecutiveDecision) -> None:
        super().__init__(rules, chart.SIZE, chart.SIZE)

    def board(self, state: State) -> list[Shape]:
        return chart.chart(state, self.rules.months)

    def token(self, seat: int) -> list[Shape]:
        return [box(0, 0, 0.76, 0.76, "blue", corner=0.14), text(0, 0, str(seat), 0.52, "white")]

    def owner(self, pile: str) -> None:
        return None

    def seat_name(self, seat: int) -> str:
        return f"Player {seat}"

    def detail(self, state: State, seat: int) -> str:
        return tables.dollars(self.rules.scores(state)[seat - 1])

    def prompt(self, state: State) -> str:
        if state.buying:
            return "Order materials. A bid buys only if it reaches the new price."
        return "Offer goods. An ask sells only at or below the new price."

    def ending(self, state: State, outcome: Outcome) -> str:
        ranked = sorted(enumerate(self.rules.scores(state), 1), key=lambda each: -each[1])
        cash = (f"{tables.dollars(score)} for {self.seat_name(seat)}" for seat, score in ranked)
        return f"The firms close with {listed(cash)}, leftovers sold."

    def form(self, state: State, typed: Mapping[str, str]) -> Form:
        return form(self.rules, state, typed)

    def advice(self, state: State, moves: Sequence[str]) -> str:
        items = iter(market.GRADES if state.buying else [f"of {good}" for good in market.GOODS])
        parts = []
        for move in moves:
            if move[0] == "u":
                line = f"{move[1:]} {next(items)}"
            else:
                parts.append(f"{line} at ${move[1:]}")
        return f"{'ordering' if state.buying else 'offering'} {listed(parts) or 'nothing'}"

    def typed(self, moves: Sequence[str]) -> dict[str, str]:
        return typed_for(moves)

    def round_name(self, state: State) -> str:
        return f"Month {state.month} {'buying' if state.buying else 'selling'}"

    def news(self, state: State) -> str:
        if not state.reveals:
            return ""
        return f"The {'offers' if state.buying else 'orders'} are revealed."

    def reveal(self, state: State) -> Table | None:
        return tables.reveal(self.rules, state)

    def tables(self, state: State) -> list[Table]:
        return [tables.books(self.rules, state), tables.past_prices(state)]

    def text(self, state: State) -> list[str]:
        def priced(names: Sequence[str], prices: Sequence[int]) -> str:
            return ", ".join(f"{name} ${price}" for name, price in zip(names, prices, strict=True))

        over = self.rules.outcome(state)
        return [
            "The books are closed." if over else f"{self.round_name(state)}.",
            f"Materials: {priced(market.GRADES, state.costs)}.",
            f"Goods: {priced(market.GOODS, state.prices)}.",
            *(
                f"Player {seat} holds {x_fine} X-Fine, {fine} Fine and {standard} Standard."
                for seat, (_, (x_fine, fine, standard), _) in enumerate(state.firms, 1)
            ),
        ]


VIEW = ExecutiveDecisionView
