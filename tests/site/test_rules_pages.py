"""page.toml as HTML, and every complaint about it."""

import re
from html import unescape
from types import SimpleNamespace

import pytest
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import PAGE, Parts
from lostgames._site.errors import BuildError
from lostgames._site.pages import rules
from lostgames._site.pages.layout import Site
from lostgames._site.settings import Settings

SOURCE = "sources.diary = {name = 'A <diary>', text = 'Page *3*.'}\n"
PLACED = "history = '{figure a}'\n"


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """Siege's page, from another page.toml."""
    monkeypatch.setattr(Parts, "page", tmp_path / PAGE)

    def compile(toml, **settings):
        if toml is not None:
            content = toml if isinstance(toml, bytes) else toml.encode()
            (tmp_path / PAGE).write_bytes(content)
        site = Site(ROOT / "web", "static/x", Settings(**settings))
        games = [finder.find("siege")]
        return rules.files(site, games)["rules/siege/index.html"].decode()

    return compile


def diagram(more="", link="#game=siege"):
    return f"{PLACED}[figures.a]\ncaption = 'A *start*'\nlink = '{link}'\n{more}"


def table(rows):
    return f"{PLACED}figures.a = {{caption = 'C', rows = {rows}}}"


def rule(text):
    return f"{SOURCE}[[rules]]\ntitle = 'Moving <far>'\ntext = '''{text}'''"


@pytest.mark.parametrize(
    ("toml", "key", "problem"),
    [
        (b"history = '\xe9'", "", "The file is not in UTF-8."),
        ("\nhistory = ", "", "Invalid value"),
        ("options = 3", "options", "This must be a table."),
        ("rules = ['a']", "rules[1]", "This must be a table."),
        ("histroy = 'a'", "histroy", "There is no such key. The keys here are introduction, "),
        ("options.colour = 'a'", "options.colour", "There is no such key. The keys here are size"),
        (diagram("mark = 'a1'"), "figures.a.mark", "There is no such key."),
        ("revised = '2026'", "revised", "This must be a date with no quotes"),
        ("history = 1968", "history", "This must be text, in quotes."),
        (rule(" "), "rules[1].text", "This is missing or empty."),
        (rule("A. {house}") + "\n[[rules]]", "rules[2].title", "This is missing or empty."),
        ("[rules]", "rules", "Begin each one with [[rules]]."),
        ("[sources.My_Book]", "sources", '"My_Book" must be small letters, digits and dashes.'),
        ("house-rules = 'draws'", "house-rules", "This must be a list of texts"),
        (table("[['a'], [1]]"), "figures.a.rows", "This must be a list of texts"),
        ("house-rules = ['ko']", "house-rules", '"ko" is not passing, draws or ties.'),
        (
            "sources.a.addresses = ['javascript:go']",
            "sources.a.addresses",
            '"javascript:go" is not an http or https address.',
        ),
        *(
            (table(rows), "figures.a.rows", "A table needs two rows or more, all of the same")
            for rows in ("[['a']]", "[['a'], ['b', 'c']]", "[[], []]", "3")
        ),
        (diagram(link="#game=chess"), "figures.a.link", 'There is no game called "chess"'),
        (diagram(link="#game=siege&moves=a1-a2"), "figures.a.link", "Move 1"),
        (diagram(link="#game=take-it-away"), "figures.a.link", "Give "),
        (diagram("marks = 'z9'"), "figures.a.marks", '"z9"'),
        (diagram("arrows = 'b1-z9'"), "figures.a.arrows", '"z9"'),
        (diagram().removeprefix(PLACED), "figures.a", "No text has {figure a}."),
        (PLACED, "history", 'There is no figure called "a".'),
        (rule("Go."), "rules[1].text", '"Go." needs a mark: {sourced KEY}, {reading} or {house}.'),
        (rule("Go. {sourced}"), "rules[1].text", '"Go. {sourced}" must name its source'),
        (rule("Go. {sourced book}"), "rules[1].text", 'There is no source called "book".'),
        ("known = 'A {house} rule.'", "known", '"{house}" is out of place.'),
        ("known = '[a](rules/chess/)'", "known", 'There is no game called "chess"'),
        ("known = '[a](#game=siege&moves=a1-a2)'", "known", "Move 1"),
        ("known = '[a](javascript:go)'", "known", '"javascript:go" must be http(s)://...'),
    ],
)
def test_a_fault_is_named_with_its_game_and_key(compiled, toml, key, problem):
    with pytest.raises(BuildError) as raised:
        compiled(toml)
    where = "siege: page.toml: " + (key and f"{key}: ")
    assert str(raised.value).startswith(where if key else where + problem)
    assert problem in str(raised.value).removeprefix(where)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("One\nline.\n \nTwo.", "<p>One line.</p>\n<p>Two.</p>"),
        ("**Bold**, *it*, `*a1*`", "<strong>Bold</strong>, <em>it</em>, <code>*a1*</code>"),
        ("- a\n  b\n- *c*", "<ul><li>a b</li><li><em>c</em></li></ul>"),
        (r"2 * 3 * 4, \*a\* \{house}", "<p>2 * 3 * 4, *a* {house}</p>"),
        ("1\u00a0MB", "<p>1\u00a0MB</p>"),
        ("[*A*](https://a.test/?b&c)", '<a href="https://a.test/?b&amp;c"><em>A</em></a>'),
        ("[A](rules/Siege/)", '<a href="../../rules/siege/">A</a>'),
        ("Not on this site: [*A*](rules/loa/), [B](#game=loa)", ": <em>A</em>, B</p>"),
        ("1968. In\n1972. # a", "<p>1968. In 1972. # a</p>"),
        ("- In\n  1972. a", "<ul><li>In 1972. a</li></ul>"),
        ("[A](#game=siege&size=6)", '<a href="../../#game=siege&amp;size=6">A</a>'),
        ('<i a="b">&amp; `<` *<* \\<', "&lt;i a=&quot;b&quot;&gt;&amp;amp; <code>&lt;</code> "),
        (
            "**<** \\< [<](rules/siege/)",
            '<strong>&lt;</strong> &lt; <a href="../../rules/siege/">&lt;',
        ),
        (r"\{\{title}}", "<p>{{title}}</p>"),
    ],
)
def test_markup(compiled, text, html):
    assert html in compiled(f"history = '''{text}'''")


def test_a_rule_shows_its_mark_and_leads_to_its_source(compiled):
    html = compiled(rule("Go. {sourced diary}\n\nStop.\n{reading}"))
    assert '<h3 id="rule-moving-far"><a href="#rule-moving-far">Moving &lt;far&gt;</a>' in html
    assert '<div class="clause clause-sourced"><p>Go.</p>' in html
    assert '<div class="clause clause-reading"><p>Stop.</p>' in html
    assert '<a href="#source-diary">A &lt;diary&gt;</a>' in html
    assert '<div id="source-diary"><dt>A &lt;diary&gt;</dt><dd>Page <em>3</em>.' in html


def test_a_diagram_opens_its_position(compiled):
    figure = compiled(diagram(link="#game=siege&moves=d5-d6")).partition("<figure")[2]
    assert 'moves=d5-d6"><svg' in figure
    assert "<figcaption>A <em>start</em></figcaption>" in figure


def test_a_table_has_headings_both_ways_and_no_markup(compiled):
    html = compiled(table("[['', '<b>'], ['*a*', '&']]"))
    assert '<tr><td></td><th scope="col">&lt;b&gt;</th></tr>' in html
    assert '<tr><th scope="row">*a*</th><td>&amp;</td></tr>' in html


def test_a_game_needs_no_file_and_a_file_may_have_a_byte_order_mark(compiled):
    assert "came with no written rules" in compiled(None)
    assert "<p>Café</p>" in compiled("history = 'Café'".encode("utf-8-sig"))


def test_house_rules_follow_from_the_game_unless_they_are_listed(compiled):
    assert "for the third time" in compiled("")
    assert 'id="house-rules"' not in compiled("house-rules = []")


def test_a_rule_keeps_its_anchor_when_it_is_moved_or_renamed(compiled):
    titles = ["'Go'", "'Go!'", "'2'", "'Stop'\nid = 'halt'"]
    html = compiled("".join(f"[[rules]]\ntext = 'A. {{house}}'\ntitle = {t}\n" for t in titles))
    anchors = re.findall(r'id="rule-([^"]*)"', html)
    assert anchors == ["1", "go", "2", "go_", "3", "2_", "4", "halt"]


def test_every_built_in_page_leads_with_a_picture_is_dated_and_keeps_its_published_anchors():
    files = rules.files(Site(ROOT / "web", "static/x"), finder.built_in())
    for line in (ROOT / "tests/site/anchors.txt").read_text().splitlines():
        slug, *anchors = line.split()
        assert {*anchors} <= {
            *re.findall(' id="(.*?)"', files[f"rules/{slug}/index.html"].decode())
        }
    for game in finder.built_in():
        html = files[f"rules/{game.slug}/index.html"].decode()
        lead = html.partition("How to play")[2].partition(">Play<")[0]
        assert '<figure class="diagram">' in lead
        assert 40 < len(re.sub("(?s)<figure.*</figure>|<.*?>", " ", lead).split()) < 120
        assert ", revised <time" in html


def test_a_page_says_how_to_cite_it_and_where_the_site_has_a_contact_how_to_correct_it(compiled):
    assert not re.search("revised|correction", compiled(""))
    own = {"title": "Jo <3", "base_url": "https://a.test/b/", "contact": "jo+x@a.test"}
    html = compiled("revised = 2026-03-04", **own)
    cited = (
        "“Siege: rules and history”, Jo &lt;3, revised 4 March 2026. https://a.test/b/rules/siege/"
    )
    assert cited in re.sub("<.*?>", "", html)
    assert '"mailto:jo%2Bx@a.test?subject=Siege%3A%20a%20correction">Send a corr' in html
    assert '"https://a.test/?a&amp;b">Send a corr' in compiled("", contact="https://a.test/?a&b")


@pytest.fixture
def sampled(compiled, tmp_path, monkeypatch):
    monkeypatch.setattr(Parts, "sample", tmp_path / "sample.txt")

    def compile(record):
        if record:
            (tmp_path / "sample.txt").write_bytes(record)
        return compiled(None)

    return compile


def test_a_samples_comments_are_left_to_wrap_and_keep_their_paragraphs(sampled):
    html = sampled(b"Game: siege\n1. d5-d6 {One\n  line.\n\n  Two.}\n1... c5-c6")
    assert "1. d5-d6 {One line.\n\n  Two.}\n1... c5-c6</pre>" in html


def test_a_sample_is_a_replay_whose_words_stay_text(sampled):
    assert "embed.js" not in sampled(None)
    html = sampled(b"Game: siege\n1. d5-d6 {</pre><b>{{title}}}")
    assert "<pre>Game: siege\n1. d5-d6 {&lt;/pre&gt;&lt;b&gt;{{title}}}</pre></lost-game>" in html
    assert '<script type="module" src="../../embed.js">' in html
    link = unescape(re.search('href="([^"]*)">Open this game', html)[1])
    assert "&at=0" in link
    assert lostgames.load(link).note().comment == "</pre><b>{{title}}"


@pytest.mark.parametrize(
    ("record", "problem"),
    [
        (b"Game: loa\n1. b1-b3", "not of Siege"),
        (b"1. d5-d6", "name their game"),
        (b"Game: siege\n1. d5-d1", "not a legal move"),
        (b"Game: siege\n{\xe9}", "not in UTF-8"),
        (b"Game: siege\n{" + b"a" * 200_001 + b"}", "notes are too long"),
    ],
    ids=range(5),
)
def test_a_sample_that_does_not_load_whole_stops_the_build(sampled, record, problem):
    with pytest.raises(BuildError, match=rf"siege: sample\.txt: .*{problem}"):
        sampled(record)


def test_an_outside_games_page_offers_only_the_licence_that_its_keeper_gives(compiled, monkeypatch):
    def reuse(**settings):
        return re.search(r'(?s)<section id="reuse".*?</section>', compiled("", **settings))[0]

    assert "MIT licence" in reuse()
    monkeypatch.setattr(rules.sections, "finder", SimpleNamespace(built_in=lambda: []))
    assert "licence" not in reuse()
    assert "CC BY" in reuse(licence="CC BY")
