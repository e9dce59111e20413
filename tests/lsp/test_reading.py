"""The server reads a text by pieces and keeps them. That must come to the same as reading it whole."""

import random
from pathlib import Path

import pytest
from pygls.workspace import PositionCodec

from pacproof.errors import InputError
from pacproof.language.reading import read_text
from pacproof.lsp.completion import offers
from pacproof.lsp.fixes import fixes
from pacproof.lsp.names import meaning, surroundings
from pacproof.lsp.problems import Problem, problems
from pacproof.lsp.symbols import symbols
from pacproof.lsp.texts import Lines
from pacproof.lsp.workspace import Document, Workspace

TEXT = """define twice(x) = 2*x
lemma one fix x : real assume up: x > 0, x < 9 show twice(x) > x
theorem two
  fix n : nat
  show forall k : nat: k + n >= 0
proof
  induction on k
  obtain t with big: t > k by one(x = 1)
  have forall y : real: y < y + 1 < y + 2  # a chain
  have whole: t > 0 proof have t > k >= 0 qed
  case k = 0
    have k + n = n
      >= 0 by whole
  end
  case k > 0 end
qed
"""
TYPED = [
    "",
    "",
    " ",
    "\n",
    "\r\n",
    "1",
    " + 1",
    " < 99",
    "(",
    "#",
    "ε",
    "\nlemma ",
    " have 1 < 2 ",
    " qed ",
    " by up",
    '"',
]


def test_random_edits_are_read_as_the_whole_text_is(tmp_path):
    chance, workspace, path, text = random.Random(0), Workspace(), Path(tmp_path, "a.pac"), TEXT
    read = drafts = 0
    for version in range(200):
        at = chance.randrange(len(text))
        new = text[:at] + chance.choice(TYPED) + text[at + chance.choice([0, 0, 1, 4]) :]
        workspace.put(Document("a", path, version, new))
        file, lines = workspace.file(path), Lines(new, PositionCodec())
        spans = [[(place.key, place.span) for place in entry.piece.places] for entry in file.entries.values()]
        for entry in file.entries.values():
            drafts += bool(entry.piece.draft)
            if entry.must_be_read:
                workspace.read_again(entry.piece)
        file = workspace.file(path)
        assert spans == [[(place.key, place.span) for place in e.piece.places] for e in file.entries.values()], new
        try:
            whole = read_text(new, str(path)).theorems
        except InputError:
            assert problems(file), new
        else:
            assert not problems(file) and tuple(entry.outline for entry in file.entries.values()) == whole, new
            text, read = new if version % 8 else TEXT, read + 1
        around = surroundings(file, at)
        name = meaning(workspace, file, at, around)
        assert offers(file, at, around, is_file=False) and symbols(file, lines)
        assert not name or name.file is not file or name.name == around.word.text
        for problem in problems(file):
            assert all(span.end <= len(new) for fix in fixes(problem, file, lines) for span, _ in fix.edits)
    assert read > 40 and drafts > 5


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        ("have", "< y + 2 by chernoff_half  # a chain"),
        ("obtain", "t > k by chernoff_half, one(x = 1)"),
        ("end", "    have 1 < 2 by chernoff_half\n  end"),
    ],
)
def test_a_suggested_hint_is_put_where_the_grammar_has_room_for_it(tmp_path, kind, written):
    (workspace := Workspace()).put(Document("a", path := tmp_path / "a.pac", 1, TEXT))
    statement = (file := workspace.file(path)).statements[-1]
    place = next(place for place in statement.piece.places if place.kind == kind)
    advice = 'after `import "chernoff.pac"`, write `have 1 < 2 by chernoff_half`.'
    problem = Problem(place.span.moved(statement.start), "unproved", advice, statement=statement, place=place)
    ((_, edits),), text = fixes(problem, file, Lines(TEXT, PositionCodec())), TEXT
    for (start, end), new in reversed(edits):
        text = text[:start] + new + text[end:]
    assert written in text and len(read_text(text).imports) == 1


def test_a_request_sees_an_import_that_changed_before_the_checker_has_read_it(tmp_path):
    (tmp_path / "b.pac").write_text("lemma old show 1 < 2")
    (workspace := Workspace()).put(document := Document("a", tmp_path / "a.pac", 1, "import b"))
    workspace.file(document.path)
    workspace.put(Document("b", tmp_path / "b.pac", 1, "lemma new show 1 < 2"))
    assert [name for file in workspace.latest(document).with_imports() for name in file.entries] == ["new"]
