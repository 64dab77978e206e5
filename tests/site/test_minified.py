"""What the minifier needs of our scripts."""

from checkout import ROOT

from lostgames._site.archives import read_folder
from lostgames._site.minified import minified


def nested(script):
    return [part for part in script.split(b"`")[1::2] if part.count(b"{") > part.count(b"}")]


def test_no_template_literal_stands_within_another():
    assert nested(b"`a ${b ? ` c` : d}`")
    files = minified(read_folder(ROOT / "web" / "static"))
    assert [name for name in files if name.endswith(".js") and nested(files[name])] == []


def test_only_scripts_and_styles_are_touched():
    text = b"/* why */\n  a"
    files = minified(dict.fromkeys(["a.js", "a.css", "a.svg"], text))
    assert files == {"a.js": b"a", "a.css": b"a", "a.svg": text}
