"""Merges an exported file into My games."""

from collections import Counter
from functools import reduce
from typing import Literal

from lostgames._words import counted
from lostgames._worker.game.actions import fresh_id
from lostgames._worker.mail.lines import begins, moves_of, terms_of
from lostgames._worker.messages.mail import Kept
from lostgames._worker.messages.my_games import Transfer, Transferred
from lostgames._worker.my_games.copies import copies, merged, post_of, set_aside
from lostgames._worker.my_games.noted import covers, notes_of
from lostgames._worker.my_games.rows import opens, same_players
from lostgames._worker.recent import open_game

__all__ = ["merge"]

_Fate = Literal["added", "updated", "known", "opposed"]
_REPORTS: dict[_Fate, str] = {
    "updated": "{} brought up to date.",
    "known": "{} already here.",
    "opposed": "{} left out, being played here from another seat.",
}


def merge(request: Transfer) -> Transferred:
    before = {game["key"]: game for game in request["kept"]}
    shelf, fates = dict(before), Counter[_Fate]()
    for game in request["games"]:
        by_mail = game["post"] and opens(game)
        fate = _by_mail(game, shelf) if by_mail else _ordinary(game, shelf, before)
        if fate == "added":
            taken = game["key"] in shelf or game["key"] in request["taken"]
            key = fresh_id() if taken else game["key"]
            shelf[key] = {**game, "key": key}
        fates[fate] += 1
    rest = (text.format(fates[fate]) for fate, text in _REPORTS.items() if fates[fate])
    return {
        "write": [game for key, game in shelf.items() if game != before.get(key)],
        "remove": [key for key in before if key not in shelf],
        "report": " ".join([f"Imported {counted(fates['added'], 'game')}.", *rest]),
    }


def _by_mail(game: Kept, shelf: dict[str, Kept]) -> _Fate:
    seat, found = post_of(game)["seat"], copies(list(shelf.values()), post_of(game)["id"])
    own = [each for each in found if seat in (0, post_of(each)["seat"])]
    watched = [e for e in found if e["plain"] == game["plain"] and not post_of(e)["seat"]]
    if not own and watched:
        aside = set_aside(game, watched[0], list(shelf.values()))
        shelf.update({each["key"]: each for each in aside})
        return "updated" if aside else "known"
    if not own:
        return "opposed" if found else "added"
    result = reduce(merged, [*own, game])
    for old in own:
        del shelf[old["key"]]
    shelf[result["key"]] = result
    rows = len(shelf)
    for old in (*own, game):
        shelf.update({each["key"]: each for each in set_aside(old, result, list(shelf.values()))})
    same = (result["plain"], result["standing"]) == (own[0]["plain"], own[0]["standing"])
    noted = len(shelf) > rows or notes_of(result["link"]) != notes_of(own[0]["link"])
    return "known" if same and not noted else "updated"


def _ordinary(game: Kept, shelf: dict[str, Kept], before: dict[str, Kept]) -> _Fate:
    """The further of two stages of a game is kept. Both are if their moves or notes have parted."""
    if any(each["link"] == game["link"] for each in shelf.values()):
        return "known"
    moves = moves_of(game["plain"])
    for here in sorted(before.values(), key=lambda each: each["key"] != game["key"]):
        if here["post"] or shelf[here["key"]] is not here:
            continue
        played = moves_of(here["plain"])
        if (begins(played, moves) or begins(moves, played)) and _one_game(here, game):
            if len(moves) <= len(played) and covers(open_game(here["link"]), game["link"]):
                return "known"
            if len(moves) >= len(played) and covers(open_game(game["link"]), here["link"]):
                shelf[here["key"]] = {**game, "key": here["key"]}
                return "updated"
    return "added"


def _one_game(here: Kept, game: Kept) -> bool:
    """A key goes with its game from browser to browser. Share links are known by their players."""
    if terms_of(here["plain"]) != terms_of(game["plain"]) or not (opens(here) and opens(game)):
        return False
    opened = open_game(game["link"])
    alike = here["plain"] == game["plain"] or not opened.display.computer
    return here["key"] == game["key"] or (alike and same_players(here, opened))
