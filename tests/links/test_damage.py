"""Whatever mail and chat do to a link, it gives the same game or an error, never another game."""

import base64
import contextlib
import re
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lostgames
from lostgames._links.display import Display, clean_name
from lostgames._links.replay import Opened, open_link

SITE = "https://games.example/lost/"
LINK = "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"
TYPED = "#game=siege&moves=d5-d6.b5-a5"
quick = settings(max_examples=200)


def played(slug, moves, **options):
    match, random = lostgames.new(slug, seed=1, **options), Random(1)
    while not match.outcome and len(match.moves) < moves:
        match.play(random.choice(match.legal_moves()))
    return match._history


HISTORIES = [
    *(played(game.slug, moves) for game in lostgames.games() for moves in (0, 9)),
    played("give-and-take", 0, map="abc_dEf_gHi"),
    played("give-and-take", 2, map="abc_dEf_gHi"),
    played("focus", 3, setup="c3-121.d4-2.f6-12", reserves="1.0", turn=2),
]
names = st.text(st.characters() | st.sampled_from("&#%=+>)( .\n"), max_size=12).map(clean_name)
games = st.builds(
    Opened,
    st.sampled_from(HISTORIES),
    st.sampled_from([None, "k3x9-"]),
    st.builds(lambda flip, *names: Display(flip=flip, names=names), st.booleans(), names, names),
)


def proofpoint_2(url):
    inner = re.sub(r"[^A-Za-z0-9./]", lambda sign: f"-{ord(sign[0]):02X}", url).replace("/", "_")
    return f"https://urldefense.proofpoint.com/v2/url?u={inner}&d=DwMFaQ&c=x-Y_z&e="


def proofpoint_3(url):
    taken = base64.urlsafe_b64encode("".join(re.findall("[#%]", url)).encode()).decode()
    return f"https://urldefense.com/v3/__{re.sub('[#%]', '*', url)}__;{taken.rstrip('=')}!!Ab-c!d$"


def broken(text, width, joint):
    return joint.join(text[at : at + width] for at in range(0, len(text), width))


def in_browser(fragment):
    """`location.hash` after this text is put in the address bar."""
    return quote(re.sub("[\t\r\n]", "", fragment), safe="!#$%&'()*+,/:;=?@[\\]^{|}")


WRAPPERS = {
    "none": lambda url: url,
    "tracked": lambda url: url.replace("/#", "/?utm_source=a&game=focus#") + "&fbclid=I-w&x-y",
    "tracked after the fragment": lambda url: url + "?utm_source=mail&utm_term=a%26b&gclid=1",
    "hash encoded": lambda url: url.replace("#", "%23"),
    "fragment encoded": lambda url: SITE + "#" + quote(url.partition("#")[2], safe=""),
    "all encoded": lambda url: quote(url, safe=""),
    "google": lambda url: f"https://www.google.com/url?q={quote(url, safe=':/')}&sa=D&usg=AOv_1",
    "safe links": lambda url: (
        f"https://eur01.safelinks.protection.outlook.com/?url={quote(url, safe='')}"
        "&data=05%7C02%7C%7Cab%3D%7C0&sdata=x%2By%3D&reserved=0"
    ),
    "facebook": lambda url: f"https://l.facebook.com/l.php?u={quote(url, safe='')}&h=AT0-x&s=1",
    "last in the query": lambda url: f"https://t.example/c?id=7&to={quote(url, safe='')}",
    "proofpoint 2": proofpoint_2,
    "proofpoint 3": proofpoint_3,
    "two wrappers": lambda url: WRAPPERS["safe links"](WRAPPERS["google"](url)),
    "proofpoint round google": lambda url: proofpoint_2(WRAPPERS["google"](url)),
}
SURROUNDINGS = [
    *("@", " @ \n", "@.", "@,", "<@>", "(@).", "[@],", '"@"', "\u201c@\u201d", "**@**", "`@`"),
    "[your move](@)",
    "[@](@)",
    f"[{SITE}#v=1&check=9e\u2026](@) is the game",
    '<a href="@">Give & Take</a>',
    "Game #3 is at @ and it's your move. Give & Take next?",
    "Ready? Here (@), as promised",
    "Look at <@> when you can",
    "Dear Bo,\r\n\r\n@\r\n\r\nyours, Ann",
    "@\nThanks,\nAnn",
    f"Mine:\n@\n\nOn Monday Bo wrote:\n> {SITE}#game=siege&moves=d5-d6\n",
]
JOINTS = ["\n", "\r\n", " \r\n", "\n> ", "\r\n> > ", "\n>> ", "\n    ", "\u200b"]


def same(text, opened, names=True):
    again = open_link(text)
    assert again.damage is None
    assert (again.history.terms.pairs, again.history.moves, again.id) == (
        opened.history.terms.pairs,
        opened.history.moves[: opened.history.revealed()],
        opened.id,
    )
    if names:
        assert again.display.pairs() == opened.display.pairs()


@pytest.mark.parametrize("link", [LINK, TYPED], ids=["written", "typed"])
@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_every_wrapper_in_all_surroundings(link, wrapper):
    for surrounding in SURROUNDINGS:
        text = surrounding.replace("@", WRAPPERS[wrapper](SITE + link))
        assert lostgames.load(text).link() == LINK, text


@pytest.mark.parametrize("link", [LINK, TYPED], ids=["written", "typed"])
@pytest.mark.parametrize("joint", JOINTS)
def test_a_line_break_anywhere(link, joint):
    for width in range(1, len(SITE + link)):
        assert lostgames.load(broken(SITE + link, width, joint)).link() == LINK, width


@quick
@given(
    opened=games,
    wrapper=st.sampled_from(list(WRAPPERS)),
    ampersand=st.sampled_from(["&", "&amp;", "&amp;amp;", "&#38;"]),
    width=st.integers(20, 200),
    joint=st.sampled_from(JOINTS),
    surrounding=st.sampled_from(SURROUNDINGS),
)
def test_all_damage_together(opened, wrapper, ampersand, width, joint, surrounding):
    url = WRAPPERS[wrapper](SITE + opened.link()).replace("&", ampersand)
    same(surrounding.replace("@", broken(url, width, joint)), opened)


@quick
@given(
    opened=games,
    width=st.integers(5, 200),
    joint=st.sampled_from(JOINTS),
    ending=st.sampled_from(["", ">", ").", '"', " ", "\u201d,", "]", "%0A"]),
)
def test_damage_as_a_browser_passes_it_on(opened, width, joint, ending):
    same(in_browser(broken(opened.link(), width, joint) + ending), opened, names=False)


@quick
@given(opened=games)
def test_names_hold_any_characters(opened):
    same(opened.link(), opened)
    same(opened.link()[1:], opened)
    assert re.fullmatch(r"#[A-Za-z0-9%&=._-]*[A-Za-z0-9]", opened.link())


def test_an_id_that_ends_in_a_dash_does_not_end_the_link_of_a_game_without_options():
    link = lostgames.load("#id=k3x9-&game=torus").link()
    assert link.endswith("&id=k3x9-&game=torus")
    assert lostgames.load(f"({link}).").link() == link


@pytest.mark.parametrize("history", [h for h in HISTORIES if "map" not in h.terms.options])
def test_capitals_change_nothing(history):
    same((SITE + Opened(history).link()).upper(), Opened(history))


@pytest.mark.parametrize(
    "text",
    [
        LINK + "\nand then tell me",
        LINK + " d5-d6 was mine",
        broken(LINK, 7, " "),
        broken(LINK, 26, "\n\n"),
        broken(LINK, 9, "%0D%0A%3E%20"),
        LINK.replace("&", "%26"),
        LINK.replace("=", "%3D"),
        LINK.replace("-", "%2D").replace(".", "%2e"),
        f"&lt;{SITE}{LINK}&gt;",
        f"<{SITE}{LINK}|the game>",
        f"{SITE}{LINK}<{WRAPPERS['safe links'](SITE + LINK)}>",
    ],
)
def test_rarer_shapes(text):
    assert lostgames.load(text).link() == LINK


def test_names_typed_by_hand_keep_their_spaces():
    opened = open_link("(#game=siege&name1=Ann (B) O'Neil&moves=d5-d6&name2=Bo Li).")
    assert (opened.display.names, opened.history.moves) == (("Ann (B) O'Neil", "Bo Li"), ["d5-d6"])


@pytest.mark.parametrize(
    "text",
    [
        LINK + ".d6-d5",
        LINK + "\n.d6-d5",
        TYPED + " d6-d5",
        TYPED + ",d6-d5",
        TYPED + ")d6-d5",
        "#game=siege&moves=<b>d5-d6</b>",
    ],
)
def test_nothing_that_could_be_a_move_is_silently_dropped(text):
    with pytest.raises(lostgames.Error):
        lostgames.load(text)


@pytest.mark.parametrize("history", HISTORIES)
def test_no_link_cut_short_ever_loads(history):
    link = Opened(history, "k3", Display(computer=(2,), names=("Ann Lee", "Bo"))).link()
    for length in range(len(link)):
        with pytest.raises(lostgames.Error):
            lostgames.load(SITE + link[:length])


SCRAPS = [
    *"#&=%.-_ \n>()[]*\ud800",
    *("game=", "siege", "take-it-away", "give-and-take", "focus", "moves=", "setup=", "map="),
    *("check=", "v=1", "turn=", "reserves=", "at=", "computer=", "name1=", "id=", "d5-d6", "a1-1"),
    *("%23", "%26", "%3D", "%25", "%FF", "&amp;", "\u00b2", "urldefense.com/v3/__", "__;", "9"),
]


@settings(max_examples=600)
@given(
    start=st.sampled_from(["", "#game=siege&", "#game=focus&", "#game=give-and-take&"]),
    scraps=st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=12),
)
def test_any_text_gives_a_game_or_our_own_error(start, scraps):
    with contextlib.suppress(lostgames.Error):
        match = lostgames.load(start + "".join(scraps))
        assert lostgames.load(match.link()).position == match.position


@pytest.mark.parametrize("scrap", [*SCRAPS, "a", "a ", "A\n", "%20", "%0a", "#a=", "\nAb"])
def test_the_longest_text_is_refused_briefly(scrap):
    """A pattern that backtracks would also make this crawl."""
    for start in ("", "(#check=0&game=siege&moves=", "#game=x&name1=", "?u=%23game%3D"):
        with pytest.raises(lostgames.Error) as caught:
            lostgames.load((start + scrap * 32_000)[:31_990] + "&game=?")
        assert len(str(caught.value)) < 400
