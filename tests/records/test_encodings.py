"""Files in every encoding of docs/records.md."""

import codecs

import pytest

import lostgames
from lostgames._records.decoder import decoded

MARKS = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
}
WESTERN = [
    "Zoë",
    "O\u2019Néill",
    "Šárka",
    "José",
    "Müller",
    "François",
    "Weiß",
    "João",
    "Jääskeläinen",
]
OTHERS = ["Łukasz", "Дмитрий", "山田太郎", "محمد", "김민수", "Ann 🎲"]
FORMS = [
    "(;GM[9]PB[{}];B[b1-b3])",
    "(;GM[9]FF[4]CA[UTF-8]PB[{0}]PW[{0}];B[b1-b3];W[a2-c2])\r\n",
    "{}\n1. b1-b3",
    "Lost Games record, version 1\r\nGame: siege\r\nPlayer 1: {}\r\n\r\n1. d5-d6 b5-a5\r\n",
]


@pytest.mark.parametrize("encoding", MARKS)
def test_unicode_keeps_every_name(encoding):
    texts = [form.format(name) for form in FORMS for name in WESTERN + OTHERS]
    assert [decoded(MARKS[encoding] + text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_western_names_need_no_mark(encoding):
    texts = [form.format(name) for form in FORMS for name in WESTERN]
    texts += ["b1\u2013b3", "c1\u00d7a3", "1. b1-b3 a2-c2\n" * 15_000 + "{Müller}"]
    assert [decoded(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("これは可能", "shift-jis"), ("這一步很成功", "big5"), ("这是一步好棋金昞", "gbk")],
)
def test_half_of_a_letter_is_not_taken_for_a_backslash(words, encoding):
    assert words.encode(encoding).endswith(b"\\")
    match = lostgames.load(f"(;GM[9];B[b1-b3]C[{words}];W[a2-c2])".encode(encoding))
    assert (match.moves, match.note(1).comment) == (["b1-b3", "a2-c2"], words)


@pytest.mark.parametrize(("name", "encoding"), [("Müller", "cp437"), ("Šťastný", "cp1250")])
def test_another_encoding_keeps_its_moves(name, encoding):
    data = f"(;GM[9]FF[4]PB[{name}];B[b1-b3];W[a2-c2])".encode(encoding)
    assert lostgames.load(data).moves == ["b1-b3", "a2-c2"]


@pytest.mark.parametrize(
    ("words", "encoding"), [("Хороший ход", "cp1251"), ("これは可能", "cp932")]
)
def test_another_script_in_a_text_record(words, encoding):
    assert lostgames.load(f"Game: loa\nb1-b3 {{{words}}}".encode(encoding)).note().comment == words


@pytest.mark.parametrize(
    ("declared", "actual", "words"),
    [("gb2312", "gbk", "朱镕基金昞"), ("Shift_JIS", "cp932", "髙橋①"), ("EUC-KR", "cp949", "똠방")],
)
def test_a_declared_encoding_stands_for_its_superset(declared, actual, words):
    match = lostgames.load(f"(;GM[9]CA[{declared}];B[b1-b3]C[{words}];W[a2-c2])".encode(actual))
    assert (match.moves, match.note(1).comment) == (["b1-b3", "a2-c2"], words)
