"""Follows the game on the site's table into My games, after every action."""

from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play.history import shared
from lostgames._worker.game.change import Change
from lostgames._worker.kept.arrival import arrive
from lostgames._worker.kept.envelope import check_of
from lostgames._worker.kept.invitations import answers
from lostgames._worker.kept.lines import begins, line_of, moves_in, same_game, turns_after
from lostgames._worker.kept.meeting import meet, same_players
from lostgames._worker.kept.notes import covers, gathered
from lostgames._worker.kept.post import Post
from lostgames._worker.kept.rows import Kept, MyGames
from lostgames._worker.messages.actions import Changes
from lostgames._worker.messages.kept import Row
from lostgames._worker.recent import open_game


def follow(change: Change) -> Changes:
    game, tab = change.game, change.tab
    games = MyGames(change.context["kept"], change.context["now"])
    # A stranger's id does not make a game against the computer one by mail.
    by_mail = game.id and (not game.display.computer or any(games.by_mail(game.id)))
    if tab["warning"]:
        _damaged(change, games, bool(by_mail))
    elif tab["copyOf"]:
        tab["private"] = True
        _noted_aside(change, games, open_game(tab["copyOf"]))
    elif by_mail:
        _by_mail(change, games)
    else:
        _ordinary(change, games)
    return games.changes()


def _by_mail(change: Change, games: MyGames) -> None:
    mail, game = change.mail, change.game
    if not mail or change.cause == "open":
        mail = change.mail = arrive(change, games)
    elif not mail.question:
        mail.acted()
    instead = None
    if mail.question:
        _noted_aside(change, games, game)
        # An invitation may have been taken up here before.
        taken = games.find(lambda row: row["post"] and answers(row["post"]["id"], game.id or ""))
        instead = mail.kept if mail.question == "line" else next(taken, None)
    else:
        mail.store(games)
    mail.tell_tab()
    change.tab["instead"] = _way_to(instead)


def _ordinary(change: Change, games: MyGames) -> None:
    """Such a game has no id, so the tab remembers which row it is playing."""
    game, before, tab = change.game, change.before, change.tab
    kept = _continued(change, games) if change.arrival else games.get(tab["key"])
    # A move that is only tried in someone else's game does not make it the visitor's own.
    noted = game.notes != before.notes and (
        change.cause == "note" or change.context["annotating"] or kept
    )
    source = kept or (games.get(change.origin) if change.cause == "move" else None)
    copy_of = source.copy_of if source else ""
    tab["private"] = games.going_on(copy_of)
    if kept and change.arrival and kept.level is not None:
        tab["level"], tab["ranked"] = min(tab["level"], kept.level), True
    level = tab["level"] if tab["ranked"] else None
    if kept:
        game = change.game = gathered(game, kept.game, before)
        if meet(kept, game, before).fate == "continue":
            tab["key"] = games.keep(game, None, kept, copy_of, level)
            if (noted or not same_game(game, before)) and not (line_of(game) or game.notes):
                del games.rows[kept.key]
            return
    if (noted and change.cause != "undo" and (line_of(game) or game.notes)) or _has_moved(change):
        tab["key"] = games.keep(game, None, None, copy_of, level)


def _has_moved(change: Change) -> bool:
    """Whether the game has gained a person's move. The computer's alone do not begin one."""
    game, line = change.game, line_of(change.game)
    gained = range(shared(line, line_of(change.before)), len(line))
    return any(game.history.mover(at) not in game.display.computer for at in gained)


def _continued(change: Change, games: MyGames) -> Kept | None:
    """The row that a link is, or adds the others' turns to, as when Share links are traded."""
    game, line, history = change.game, line_of(change.game), change.game.history
    added = 0 if game.display.computer or game.display.at is not None else history.rules.seats - 1

    def likely(row: Row) -> bool:
        played = moves_in(row["plain"])
        ordinary = not row["post"] and row["title"] == history.terms.game.title
        return ordinary and begins(line, played) and turns_after(history, len(played)) <= added

    alike = (kept for kept in games.find(likely) if same_players(kept.game, game))
    found = (kept for kept in alike if meet(kept, game).fate == "continue")
    return max(
        found, key=lambda each: (len(line_of(each.game)), len(each.game.notes)), default=None
    )


def _noted_aside(change: Change, games: MyGames, real: Opened) -> None:
    """A note written where a game by mail does not stand still goes to that game."""
    game, before, tab = change.game, change.before, change.tab
    if change.cause != "note" or game.notes == before.notes:
        return
    kept = next(games.by_mail(real.id), None)
    real = kept.game if kept else real.noting(before.notes)
    # A line that is deleted stays in the game, since Back would bring it back only here.
    seen = {} if change.push else before.notes
    left = {at: note for at, note in real.notes.items() if at in game.notes or seen.get(at) != note}
    noted = gathered(real.noting(left), game, before)
    if covers(noted, game, before):
        games.keep(noted, kept.post if kept else Post(0).taking(real.history), kept)
    else:
        # It cannot have them, so they are kept with their own moves.
        old = games.get(tab["key"])
        old = old if old and not old.post else None
        tab["key"] = games.keep(game._replace(id=None), None, old, real.id or "")


def _damaged(change: Change, games: MyGames, by_mail: bool) -> None:
    """Nothing is kept, but the whole game may be here."""
    tab, game_id, check = change.tab, change.game.id or "", check_of(change.arrival)
    if by_mail:
        tab["locked"] = "Ask for the link again, or press “Go on from here” before you reply."
        tab["floor"] = len(change.game.history.moves)
    if change.arrival:
        # The cut may have fallen in the id. A cut link still begins with the whole one's check.
        whole = games.find(
            lambda row: (
                row["post"] and row["post"]["id"].startswith(game_id)
                if by_mail
                else check and check_of(row["plain"]) == check
            )
        )
        tab["instead"] = _way_to(next(whole, None))


def _way_to(kept: Kept | None) -> str:
    """A link that opens a kept game. One by mail finds its own notes."""
    if not kept:
        return ""
    return (kept.game._replace(notes=NO_NOTES) if kept.post else kept.game).link()
