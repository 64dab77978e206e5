"""Two players do whatever the page lets them, in any order, and must still finish their game."""

from random import Random

import pytest
from browsing import Tab, begun, comments

import lostgames
from lostgames._play.history import shared
from lostgames._worker.kept.lines import leads_to, mid_turn, moves_in, turns_after
from lostgames._worker.recent import open_game

# Take It Away has turns of several moves.
GAMES = ["#game=siege", lostgames.new("take-it-away", players=2, seed=1).link()]
STEPS = 70


class Player:
    """Has two browsers, of which the first has two tabs."""

    def __init__(self, seat, random, noting):
        self.noting, self.written = noting, 0
        self.seat, self.random, self.friend = seat, random, None
        self.tab = Tab()
        self.tabs = [self.tab, Tab(self.tab.storage), Tab()]
        self.inbox, self.visited, self.exports = [], [], []
        self.delivered, self.read, self.patience = set(), 0, STEPS

    def deeds(self):
        frame, mail = self.tab.frame, self.tab.frame and self.tab.mail
        seated = mail and not mail["question"] and not self.tab.tab["warning"]
        sendable = seated and not mid_turn(open_game(self.tab.tab["link"]).history)
        locked = seated and self.tab.tab["locked"]
        undoable = seated and frame["undoTo"] is not None
        allowed = {
            self.resign: bool(locked and frame["declarations"] and self.random.random() < 0.1),
            self.reload: bool(seated),
            self.move: 8 * bool(seated and frame["turn"] and not locked),
            self.send: (8 if sendable and self.tab.standing == "unsent" else bool(sendable)),
            self.send_address: bool(sendable),
            self.tab.undo: 3 * bool(undoable),
            self.think_again: 4 * bool(undoable and locked),
            self.tab.redo: bool(seated and self.tab.tab["undone"]),
            self.answer: 4 * bool(mail and mail["question"]),
            self.read_latest: 5 * bool(self.inbox),
            self.read_old: bool(self.inbox),
            self.read_cut: bool(self.inbox),
            self.go_back: 2 * bool(self.visited),
            self.open_kept: bool(self.tab.games),
            self.note: 6 * bool(self.noting and sendable),
            self.switch: 1,
            self.carry_over: 3 * bool(seated and self.tab.standing == "unsent"),
            self.export: 2,
            self.import_own: 2 * bool(self.exports),
            self.import_friends: bool(self.friend.exports and self.kept()),
        }
        return [deed for deed, weight in allowed.items() for _ in range(weight)]

    def kept(self):
        return [game for game in self.tab.games if game["post"]]

    def move(self):
        frame = self.tab.frame
        words = frame["declarations"] if self.random.random() < 0.15 else []
        self.tab.play(self.random.choice(words or frame["moves"][:2]))

    def resign(self):
        self.tab.play(*self.tab.frame["declarations"])

    def reload(self):
        self.tab.back_to(self.tab.tab)

    def think_again(self):
        """Sends a move, and then takes it back and makes one, a few times over."""
        for _ in range(3):
            line, stuck = self.tab.line, self.tab.frame["undoTo"] is None
            if self.tab.mail["question"] or stuck or not self.tab.tab["locked"]:
                return
            self.do(self.send)
            if self.tab.mail["question"] or self.tab.frame["undoTo"] is None:
                return
            self.do(self.tab.undo)
            while not (self.tab.tab["locked"] or self.tab.frame["turn"] is None):
                self.do(self.move)
            if self.tab.standing == "waiting":
                assert self.tab.line == line, "The friend has another move."

    def note(self):
        if not open_game(self.tab.tab["link"]).notes.get(self.tab.line):
            self.written += 1
            self.tab.note(comment := f"Thought {self.written} of seat {self.seat}")
            assert comment in self.tab.comments

    def send(self):
        if link := self.tab.send():
            self.deliver(link)

    def send_address(self):
        """The page cannot know of this."""
        self.deliver(self.tab.tab["address"])

    def deliver(self, link):
        assert not comments(link) or self.tab.standing == "over", "A note has gone out."
        self.friend.inbox.append(link)
        self.visited.append(link)
        self.delivered.add(self.tab.line)

    def answer(self):
        asked = self.tab.mail["question"] == "seat"
        self.tab.tell("settle", seat=self.seat if asked else self.tab.mail["seat"])

    def read_latest(self):
        self.tab.open(self.inbox[-1])

    def read_old(self):
        self.tab.open(self.random.choice(self.inbox))

    def read_cut(self):
        link = self.inbox[-1]
        self.tab.open(link[: self.random.randrange(link.rindex("&"), len(link))])
        if self.tab.frame and self.random.random() < 0.5:
            self.tab.go_on()

    def go_back(self):
        link = self.random.choice(self.random.choice([self.visited, self.visited[-4:]]))
        # A browser that has no seat in the game must take a link at its word.
        if any(game["post"]["seat"] for game in self.kept()) or "x-for" not in link:
            self.tab.open(link)

    def open_kept(self):
        [game] = self.kept()
        self.tab.open(game["link"])
        if not game["post"]["seat"] and self.tab.mail["question"] == "seat":
            return self.answer()
        assert not self.tab.mail["question"]
        assert self.tab.standing == game["standing"]
        return None

    def switch(self):
        self.tab = self.random.choice(self.tabs)

    def carry_over(self):
        address = self.tab.tab["address"]
        self.switch()
        self.do(lambda: self.tab.open(address))
        if self.tab.mail["question"]:
            self.do(self.answer)

    def export(self):
        self.exports.append(self.tab.games)

    def import_own(self):
        games = self.random.choice(self.exports)
        before = self.kept()
        self.tab.merge(games)
        once = dict(self.tab.storage)
        assert self.tab.merge(games).startswith("Imported 0 games")
        assert self.tab.storage == once
        for game in games:
            self.check_not_lost(game)
        for old in before + [game for game in games if game["post"]]:
            [now] = self.kept()
            heard = moves_in(old["plain"])[: old["post"]["floor"]]
            assert not leads_to(moves_in(now["plain"]), heard), "An import has left a stale copy."

    def import_friends(self):
        self.tab.merge(self.random.choice(self.friend.exports))

    def do(self, deed):
        tab, before = self.tab, self.tab.games
        deed()
        if self.tab.frame and self.tab.mail and not self.tab.tab["warning"]:
            self.visited.append(self.tab.tab["address"])
            asking = self.tab.mail["question"] == "seat"
            over = self.tab.standing == "over"
            assert self.tab.mail["seat"] in (self.seat, 0 if asking or over else None)
        assert len(self.kept()) <= 1, "The game is doubled."
        told_apart_by = "link" if self.noting else "plain"
        assert len({game[told_apart_by] for game in self.tab.games}) == len(self.tab.games)
        for game in before if tab.storage is self.tab.storage else []:
            self.check_not_lost(game)
        for game in self.kept():
            assert game["post"]["seat"] in (self.seat, 0)
            if game["standing"] == "waiting":
                assert moves_in(game["plain"]) in self.delivered or self.heard(game), "Never sent."

    def heard(self, game):
        """A link may be cut between two turns of a friend who is playing on alone."""
        history = open_game(game["link"]).history
        his = history.steps[history.latest_turn()].state[0] != self.seat
        return moves_in(game["plain"]) in self.friend.delivered or (
            his and any(leads_to(tuple(history.moves), each) for each in self.friend.delivered)
        )

    def check_not_lost(self, game):
        """A move and its answer may be taken back, but no more."""
        history = open_game(game["link"]).history
        most = max(shared(history.moves, moves_in(each["plain"])) for each in self.tab.games)
        assert turns_after(history, most) <= 2, "A line is lost."
        assert self.kept() or not game["post"]
        assert comments(game["link"]) <= self.tab.comments, "A note is lost."

    def catch_up(self):
        """Reads the latest letter, and does as the page says. Says whether a letter went out."""
        news, self.read, again = len(self.inbox) > self.read, len(self.inbox), False
        if news:
            self.do(self.read_latest)
            again = "send yours again" in self.tab.mail["alarm"]
            if self.tab.mail["question"] and not again:
                self.do(self.answer)
        if self.kept():
            self.do(self.open_kept)
        elif not (self.tab.tab and self.tab.mail) or self.tab.mail["question"]:
            return False
        if not self.tab.mail["seat"] or (self.tab.mail["looking"] and not self.tab.frame["turn"]):
            self.tab.tell("begin", seat=self.seat, names=[])
        while self.tab.standing == "yours":
            late = (
                len(self.friend.inbox) > self.patience
                and f"resign{self.seat}" in self.tab.frame["declarations"]
            )
            self.do(lambda late=late: self.tab.play("resign") if late else self.move())
        if self.tab.standing != "unsent" and not again:
            return False
        self.do(self.send)
        return True


def correspond(seed, noting):
    random = Random(seed)
    seat = random.choice([1, 2])
    ann, bob = players = Player(seat, random, noting), Player(3 - seat, random, noting)
    ann.friend, bob.friend = bob, ann
    start = begun(GAMES[seed % len(GAMES)], seat)
    ann.tab.storage.update(start.storage)
    ann.open_kept()
    # Some games go wrong from the start, some after an invitation, and some once well under way.
    if seed % 3:
        ann.do(ann.send)
        bob.do(bob.read_latest)
    for _ in range(3 * (seed % 3 == 2)):
        ann.catch_up()
        bob.catch_up()
    for _ in range(STEPS):
        player = random.choice(players)
        player.do(random.choice(player.deeds()))

    for player in players:
        player.patience, player.read = len(player.friend.inbox) + 1, 0
        for tab in player.tabs:
            player.tab.merge(tab.games)
    while any([ann.catch_up(), bob.catch_up()]):
        assert len(ann.inbox) < STEPS, "They never agree."
    return [game for player in players for game in player.kept()]


@pytest.mark.parametrize(
    ("seed", "noting"),
    [
        *((seed, False) for seed in [*range(10), 23, 29, 32, 47, 200, 382, 489, 619]),
        (1, True),
        (2, True),
        (4, True),
        (1049, True),
        (1105, True),
        (1160, True),
    ],
)
def test_nobody_waits_for_ever_or_loses_his_game_his_notes_or_his_seat(seed, noting):
    ends = correspond(seed, noting)
    assert [game["standing"] for game in ends] == ["over", "over"]
    assert ends[0]["plain"] == ends[1]["plain"]
