"""The sheet that a player fills in, checked as he types."""

import re
from collections.abc import Callable, Mapping, Sequence

from lostgames.kit import counted, listed
from lostgames.kit.forms import Entry, Field, Form

from . import forecast, market
from .rules import ExecutiveDecision, Line, State

_PLENTY = 60
_SAFETY = 0.9
"""The chance of success that the form aims at with a price that the player leaves alone."""
_SWING = 2
"""Further goods to allow for, since rivals all turn to whichever good has become dear."""


def form(rules: ExecutiveDecision, state: State, typed: Mapping[str, str]) -> Form:
    entries: list[Entry] = []
    lines: list[Line] = []
    for item in range(3):
        entry, line = _entry(rules, state, typed, item, [line.units for line in lines])
        entries.append(entry)
        lines.append(line)
    moves = [
        move for units, price in lines for move in (f"u{units}", f"p{price}")[: 2 if units else 1]
    ]
    faulty = any(field.problem for entry in entries for field in entry.fields)
    units, money = sum(line.units for line in lines), sum(n * price for n, price in lines)
    if state.buying:
        total = f"{units} of {rules.most_ordered} units, ${money:,} of your ${state.firm.cash:,}"
        caution = _overspent(rules, money - state.firm.cash)
    else:
        total, caution = f"{counted(units, 'good')}, ${money:,} if all sell", ""
    title = f"Month {state.month} of {rules.months}: {'buying' if state.buying else 'selling'}"
    headings = ("Units", "Bid each" if state.buying else "Ask each")
    return Form(title, _guide(state), headings, entries, total, caution, [] if faulty else moves)


def typed_for(moves: Sequence[str]) -> dict[str, str]:
    typed, item = {}, -1
    for move in moves:
        item += move[0] == "u"
        typed[f"{'units' if move[0] == 'u' else 'price'}{item}"] = move[1:]
    return typed


def _safe_price(rules: ExecutiveDecision, state: State, item: int, units: int) -> int:
    """Allows for what the rivals are likely to write, judging only by what is public."""
    if state.buying:
        others = forecast.orders(rules, state, learns=True)[item].ceiling(_SAFETY)
        price = market.new_cost(state.costs[item], units + others)
    else:
        offers = forecast.offers(rules, state, learns=True)[item]
        others = min(offers.ceiling(_SAFETY) + _SWING, offers.most)
        price = market.new_price(state.prices[item], units + others)
    return min(price, market.HIGHEST_PRICE)


def _guide(state: State) -> str:
    held = _units(state.firm.materials)
    holding = f"You hold {held or 'no materials'}."
    if not state.buying:
        return holding
    goods = zip(market.GOODS, state.prices, market.RECIPES, strict=True)
    uses = ["What each good sells for, and what it is made of:"]
    uses += [f"{good}, ${price}: {_units(recipe)}" for good, price, recipe in goods]
    return "\n".join([*uses, holding] if held else uses)


def _units(materials: market.Amounts) -> str:
    parts = zip(materials, market.GRADES, strict=True)
    return listed(f"{count} {grade}" for count, grade in parts if count)


def _entry(
    rules: ExecutiveDecision, state: State, typed: Mapping[str, str], item: int, earlier: list[int]
) -> tuple[Entry, Line]:
    name = (market.GRADES if state.buying else market.GOODS)[item]
    current = (state.costs if state.buying else state.prices)[item]
    # A link may end in mid-sheet.
    written = state.sheet[item] if item < len(state.sheet) else Line(0)

    most = rules.most_units(state, earlier)
    text = typed.get(f"units{item}", str(written.units))
    units = _number(text or "0", 0, most)
    allowed = f"0 to {most}" if most else "none"
    if not state.buying:
        problem = f"Your materials make {allowed} of {name}."
    elif most < market.MOST_OF_A_GRADE:
        problem = (
            f"The limit is {rules.most_ordered} units in all: that leaves {allowed} for {name}."
        )
    else:
        problem = f"You can order {allowed} of {name}."
    how_many = Field(f"units{item}", f"Units of {name}", text, 0, most)
    if units is None:
        how_many, units = how_many._replace(problem=problem), 0

    least = rules.lowest_price(state, item, units)
    word = "bid" if state.buying else "ask"
    text = typed.get(
        f"price{item}", str(written.price or _safe_price(rules, state, item, units or 1))
    )
    price = _number(text, least, market.HIGHEST_PRICE)
    label = f"{word.title()} for each {name}"
    how_much = Field(f"price{item}", label, text, least, market.HIGHEST_PRICE, used=bool(units))
    if units and price is None:
        problem = f"Your {word} for {name} must be from ${least} to ${market.HIGHEST_PRICE}."
        how_much = how_much._replace(problem=problem)

    if state.buying:
        note = f"Lowest legal bid ${rules.lowest_price(state, item, units or 1)}."
        if units and price:
            room = _room(lambda others: market.new_cost(current, units + others) <= price)
            note += f" Yours buys {room.format('order')}."
    elif units and price and price <= market.new_price(current, units):
        room = _room(lambda others: market.new_price(current, units + others) >= price)
        note = f"Your ask sells {room.format('offer')}."
    elif units:
        note = f"Too high: your offer alone makes the price ${market.new_price(current, units)}."
    else:
        note = f"Takes {_units(market.RECIPES[item])}. You can make {most or 'none'}."
    return Entry(name, f"now ${current}", (how_many, how_much), note), Line(units, price or 0)


def _room(succeeds: Callable[[int], bool]) -> str:
    """How many units the others may write before a price fails. The verb is left to fill in."""
    most = max(filter(succeeds, range(_PLENTY + 1)))
    if most == _PLENTY:
        return "whatever rivals {}"
    return f"if rivals {{}} {f'up to {most}' if most else 'none'}"


def _number(text: str, least: int, most: int) -> int | None:
    whole = re.fullmatch(r"\s*\$?([0-9]{1,9})\s*", text)
    return int(whole[1]) if whole and least <= int(whole[1]) <= most else None


def _overspent(rules: ExecutiveDecision, short: int) -> str:
    if short <= 0:
        return ""
    result = "borrow, at $125 for each $100" if rules.loans else "get nothing at all"
    return f"That is ${short:,} more than you have. If every bid succeeds you will {result}."
