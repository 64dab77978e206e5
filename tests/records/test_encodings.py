"""Files in every encoding of docs/records.md, however short, with their names intact."""

import codecs

import pytest

import lostgames
from lostgames._errors import RecordError
from lostgames._records import plain

UNICODE = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16-le": b"",
    "utf-16-be": b"",
    "UTF-16-LE": codecs.BOM_UTF16_LE,
    "UTF-16-BE": codecs.BOM_UTF16_BE,
    "UTF-32-LE": codecs.BOM_UTF32_LE,
    "UTF-32-BE": codecs.BOM_UTF32_BE,
}
WESTERN = [
    *("Ann", "Zoë", "José", "É", "Müller", "Søren Ærø", "François", "Þórður", "Ñuño", "Šárka"),
    *("O\u2019Néill", "Weiß", "Œuf €5", "Åsa Öberg", "João", "ÉÈÊ", "«Ça»", "Jääskeläinen"),
]
OTHERS = ["Łukasz", "Дмитрий", "山田太郎", "李", "Γιώργος", "محمد", "Nguyễn", "김민수", "Ann 🎲"]
OTHERS += ["山田太郎は強いです。" * 40]
FORMS = [
    "(;GM[9]PB[{}])",
    "(;GM[9]PB[{}];B[b1-b3])",
    "(;GM[9]FF[4]CA[UTF-8]PB[{0}]PW[{0}];B[b1-b3];W[a2-c2])\r\n",
    "Game: loa\nBlack: {}",
    "{}\n1. b1-b3",
    "Lost Games record, version 1\r\nGame: siege\r\nPlayer 1: {}\r\n\r\n1. d5-d6 b5-a5\r\n",
]


def misread(texts, encoding):
    mark = UNICODE.get(encoding, b"")
    # An even number of bytes could also be UTF-16.
    texts = [text + end for text in texts for end in ("", "\n")]
    return [text for text in texts if plain.decoded(mark + text.encode(encoding)) != text]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_records_keep_their_names(encoding):
    names = WESTERN + (OTHERS if encoding in UNICODE else [])
    assert misread([form.format(name) for form in FORMS for name in names], encoding) == []


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le", "utf-16-be"])
def test_any_single_western_letter_is_kept(encoding):
    letters = filter(str.isalpha, bytes(range(128, 256)).decode("cp1252", "ignore"))
    names = [name for letter in letters for name in (letter, f"Ren{letter}", f"{letter}mile")]
    assert misread([form.format(name) for form in FORMS[1::2] for name in names], encoding) == []


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_bare_moves_and_long_records_are_read(encoding):
    long = "1. b1-b3 a2-c2\n" * 600
    texts = ["b1-b3", "b1\u2013b3", "c1\u00d7a3", "#game=loa", long, f"{long}{{Zoë}}{long}"]
    assert misread(texts, encoding) == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_stray_zero_byte_does_not_make_a_file_utf_16(encoding):
    assert misread(["Game: loa\nBlack: Zo\0ë", "(;GM[9]PB[Zoë])\0\0\0"], encoding) == []


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Müller", "cp437"), ("François", "mac-roman"), ("Šťastný", "cp1250"), ("山田", "shift-jis")],
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_another_encoding_keeps_its_moves(name, encoding, end):
    data = f"(;GM[9]FF[4]PB[{name}];B[b1-b3];W[a2-c2]){end}".encode(encoding)
    assert lostgames.load(data).moves == ["b1-b3", "a2-c2"]


def test_damaged_utf_16_is_refused_with_its_cause():
    data = "Game: siege\n1. d5-d6".encode("utf-16") + b"\n"
    with pytest.raises(RecordError, match="Save it as UTF-8"):
        lostgames.load(data)
