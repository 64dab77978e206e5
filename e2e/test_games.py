"""Every game, played to its end by clicking."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from asking import act
from playwright.sync_api import expect
from visitor import addressed, play, press_target, status, visit

import lostgames
from lostgames._worker.game.forced import forced_move

BOARDS = [game.slug for game in lostgames.games() if game.slug != "executive-decision"]
LINKS = Path(__file__).parents[1] / "tests/cases/links.jsonl"


def short_game(slug):
    """A quick finish: the computer against a player who moves at random."""

    def played(seed):
        match, random = lostgames.new(slug, seed=seed), Random(seed)
        while not match.outcome:
            if forced := forced_move(match._history, len(match.moves)):
                match.play(forced)
            elif match.turn == 1:
                match.play(lostgames.analyse(match, nodes=300, seed=seed).move)
            else:
                match.play(random.choice(match.legal_moves()))
        return match

    return min(map(played, range(3)), key=lambda match: len(match.moves))


@pytest.mark.parametrize("slug", BOARDS)
def test_a_game_is_played_to_its_end_by_clicking(lasting_page, site, slug):
    page, match = lasting_page, short_game(slug)
    start = match.copy()
    while start.moves:
        start.undo()
    visit(page, start.link(site))
    for at, move in enumerate(match.moves):
        if forced_move(match._history, at):
            expect(page).to_have_url(re.compile(re.escape(".".join(match.moves[: at + 1]))))
        else:
            play(page, move, hurried=True)
    assert addressed(page).link() == match.link()
    expect(status(page)).to_contain_text(" win" if match.outcome.winners else "draw")
    expect(press_target(page, "Rematch")).to_be_visible()


@pytest.mark.parametrize("slug", BOARDS)
def test_one_tap_on_the_shelf_starts_a_game_that_the_computer_answers(lasting_page, site, slug):
    page = lasting_page
    page.goto(f"{site}#")
    page.locator(f'a[href^="#game={slug}&"][href*="&computer="]').click()
    expect(press_target(page, "More")).to_be_enabled()
    match = addressed(page)
    while match.turn == 1:
        match.play(match.legal_moves()[0])
        play(page, match.moves[-1])
    # In a rare deal of Watch 432 the visitor is left to pass, and may be caught.
    expect(page.locator("#hint:enabled, .status.over")).to_be_visible()
    assert addressed(page).turn in (1, None)
    assert len(addressed(page).moves) > len(match.moves)


def test_old_links_give_the_same_results_under_pyodide(lasting_page, site):
    cases = [json.loads(line) for line in LINKS.read_text("utf-8").splitlines()]
    visit(lasting_page, f"{site}#game=siege")
    frames = lasting_page.evaluate(
        """async (links) => {
            const entry = document.querySelector("script[type=module]").src;
            const { act } = await import(new URL("python/requests.js", entry));
            const context = { mode: "play", tab: null, kept: [], levels: {}, now: 0 };
            context.annotating = false;
            const frames = [];
            for (const link of links) {
                const { tab } = await act("game.actions.load", { link }, context);
                const shown = await act("game.actions.show", { at: null }, { ...context, tab });
                frames.push(shown.frame);
            }
            return JSON.stringify(frames);
        }""",
        [case["link"] for case in cases],
    )
    for case, frame in zip(cases, json.loads(frames), strict=True):
        native = act("game.actions.show", case["link"], "play", at=None)
        winners = [seat for seat, each in enumerate(frame["seats"], 1) if each["winner"]]
        assert (frame["turn"], winners) == (case["turn"], case["winners"] or []), case["link"]
        assert frame["scene"]["piles"] == case["position"], case["link"]
        assert frame["sheets"] or frame["moves"] == case["legal"], case["link"]
        details = [[seat["detail"] for seat in each["seats"]] for each in (frame, native)]
        assert details[0] == details[1], case["link"]
        assert frame["status"]["explanation"] == native["status"]["explanation"], case["link"]
