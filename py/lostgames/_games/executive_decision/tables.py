"""What everyone may see: the reveal, each firm's books, and past prices."""

from lostgames.kit.forms import Cell, Table

from . import market
from .chart import history
from .rules import ExecutiveDecision, Line, State


def reveal(rules: ExecutiveDecision, state: State) -> Table | None:
    if not state.reveals:
        return None
    latest, bought = state.reveals[-1], not state.buying
    before = history(state)[0 if bought else 1][-2]
    verb = "ordered" if bought else "offered"
    prices = [
        Cell(f"${new}", f"was\N{NO-BREAK SPACE}${old}; {sum(line.units for line in lines)} {verb}")
        for old, new, *lines in zip(before, latest.prices, *latest.sheets, strict=True)
    ]
    rows: list[tuple[int | str, list[Cell]]] = [("Price", [*prices, Cell("")])]
    for seat, (sheet, traded) in enumerate(zip(latest.sheets, latest.traded, strict=True), 1):
        lines = zip(sheet, latest.prices, traded, strict=True)
        cells = [_bought(rules, *line) if bought else _sold(*line) for line in lines]
        money = market.worth(traded, [line.price for line in sheet])
        loans = latest.borrowed[seat - 1]
        note = f"borrowed ${loans * market.LOAN:,}" if loans else ""
        rows.append((seat, [*cells, Cell(f"${money:,}", note)]))
    title = f"Month {(len(state.reveals) + 1) // 2}: {'orders' if bought else 'offers'} revealed"
    return Table(title, (*market.GRADES, "Paid") if bought else (*market.GOODS, "Took"), rows)


def _bought(rules: ExecutiveDecision, line: Line, cost: int, got: int) -> Cell:
    if not line.units:
        return Cell("none")
    order, short = f"{line.units} at ${line.price}", f"${cost - line.price} too low"
    if got:
        return Cell(order, "bought" if got == line.units else f"{short}: got {got}")
    return Cell(order, "could not pay" if rules.units_won(line, cost) else short, failed=True)


def _sold(line: Line, price: int, sold: int) -> Cell:
    if not line.units:
        return Cell("none")
    why = "sold" if sold else f"${line.price - price} too high"
    return Cell(f"{line.units} at ${line.price}", why, failed=not sold)


def books(rules: ExecutiveDecision, state: State) -> Table:
    over = rules.outcome(state) is not None
    rows: list[tuple[int | str, list[Cell]]] = []
    for seat, (firm, score) in enumerate(zip(state.firms, rules.scores(state), strict=True), 1):
        notes = []
        if over and (stock := market.worth(firm.materials, state.costs)):
            notes.append(f"${stock:,} for leftovers")
        if firm.loans:
            notes.append(f"{'repaid' if over else 'owes'} ${firm.loans * market.REPAYMENT:,}")
        cash = Cell(dollars(score), ", ".join(notes))
        rows.append((seat, [*(Cell(str(units)) for units in firm.materials), cash]))
    return Table("Materials and cash", (*market.GRADES, "Cash"), rows)


def past_prices(state: State) -> Table:
    costs, prices = history(state)
    rows: list[tuple[int | str, list[Cell]]] = []
    for month, materials in enumerate(costs):
        goods = prices[month] if month < len(prices) else ("", "", "")
        label = f"Month {month}" if month else "Opening"
        rows.append((label, [Cell(str(price)) for price in (*materials, *goods)]))
    return Table("Prices by month", (*market.GRADES, *market.GOODS), rows)


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"
