"""Whatever the text, the reader returns outlines or raises InputError with a place.

For a long run: `python tests/language/test_fuzzing.py FIRST_SEED LAST_SEED`.
"""

import random
import sys
from pathlib import Path

import pytest

from pacproof.errors import InputError
from pacproof.kernel.types import BOOL
from pacproof.language import library, spellings
from pacproof.language.parsing import marks
from pacproof.language.reading import read_text
from pacproof.language.tokens import TOKEN
from pacproof.notation.printing import show

PROOFS = sorted((Path(__file__).parent.parent / "cases" / "proofs").glob("*.pac"))
HEADER = """define same(x : T, y : T) = x = y
theorem t fix a : real fix m : nat fix D : distribution on real^2 draw S ~ D^m fix c : set fix H : finite class
  fix p : point fix w : real -> real let f(x) = x let g(x, y) = x in y
"""
ATOMS = ["a", "m", "D", "S", "c", "H", "p", "w", "f", "x", "T", "0", "1", "2", "{}", *library.CONSTANTS]
CALLED = ["D", "w", "f", "g", "same", "Pr", "E", *library.FUNCTIONS]
INFIX = [
    "+",
    "-",
    "*",
    "/",
    "^",
    "<",
    "=",
    "!=",
    "~",
    "in",
    "subset",
    "meets",
    "inter",
    "xor",
    "and",
    "implies",
    "iff",
    "->",
    "..",
    "of",
]
FORMS = ["|_|", "{_}", "{_, _}", "(_, _)", "_[_]", "[_ for x in _]", "{x : _}", "{x in _ : _}", "{_ : x in _}", "-_"]
FORMS += ["{x : _ : _}", "forall x: _", "exists x in _: _", "forall x : _: _", "if _ then _ else _", "x -> _", "not _"]
FORMS += ["sum(x in _ : _)", "fun(_ : _)", "Pr[x ~ _](_)", "E[_](_)", "finite set of _", "distribution on _", "_(_)"]
FORMS += ["mean(x in _ : _)", "max(x, y in _ : _)", "weighted(x in _ : _)", "Var(_ given _)", "log[_](_)"]
STATEMENTS = ["let z = _ show true", "let z(x : _) = _ show true", "fix z : _ show true", "fix _ show true", "show _"]
STATEMENTS += [
    f"show forall x: true proof {step} qed" for step in ("obtain _ with _", "take any _", "have _ by t(x = _)")
]
STATEMENTS += ["show true theorem u fix D : _ draw _ show true"]
WORDS = [
    *ATOMS,
    *CALLED,
    *marks(),
    *spellings.SIGNS,
    *spellings.TWO_GROUPS,
    *spellings.SUPERSCRIPTS,
    '"',
    "_",
    "\n",
    "#",
]


VECTORS = """theorem t fix d, k : nat fix D : distribution on real^d draw S ~ D^d, s ~ signs fix u : real^d
  fix v : real^k fix W : set of real^d fix z : real^2 fix g : real -> real^d let f(x) = x
"""
VECTOR_ATOMS = ["u", "u", "v", "z", "0", "0", "d", "s", "x", "S[1]"]
VECTOR_FORMS = [
    "_ + _",
    "_*_",
    "-_",
    "_/_",
    "dot(_, _)",
    "norm(_)",
    "_[_]",
    "f(_)",
    "g(_)",
    "(_, _)",
    "first(_)",
    "E(_)",
]
VECTOR_FORMS += ["E[S](_)", "Var[x ~ D](_ given _ = _)", "sum(x in W : _)", "mean(x in S : _)", "sup(x in 1..d : _)"]
VECTOR_FORMS += ["if _ = _ then _ else _", "{_, _}", "x -> _", "{_ : x in real^k}", "iterate(_, _, (t, x) -> _)"]
VECTOR_STATEMENTS = ["show forall x: _ = _", "show forall n : nat, x in real^n: _ = _"]
VECTOR_STATEMENTS += ["let r(0, x) = _, r(t + 1, x) = E[s](r(t, _)) + _ show r(d, _) = _"]


def with_vectors(rng):
    def term(depth):
        if depth <= 0 or rng.random() < 0.4:
            return rng.choice(VECTOR_ATOMS)
        return f"({filled_with(rng.choice(VECTOR_FORMS), lambda: term(depth - 1))})"

    return VECTORS + filled_with(rng.choice(VECTOR_STATEMENTS), lambda: term(2))


def filled_with(form, part):
    first, *rest = form.split("_")
    return first + "".join(part() + piece for piece in rest)


def filled(form, rng, depth):
    return filled_with(form, lambda: generated(rng, depth))


def generated(rng, depth):
    if depth <= 0 or rng.random() < 0.25:
        return rng.choice(ATOMS)
    kind = rng.randrange(3)
    if kind == 0:
        return rng.choice(CALLED) + filled(rng.choice(["(_)", "(_, _)", "(_, _, _)"]), rng, depth - 1)
    return f"({filled(f'_ {rng.choice(INFIX)} _' if kind == 1 else rng.choice(FORMS), rng, depth - 1)})"


def well_formed(rng):
    """A text that mostly parses, with no regard for types."""
    return HEADER + filled(rng.choice(STATEMENTS), rng, rng.randrange(4))


def damaged(rng):
    """A sample proof with a few tokens dropped, repeated or changed."""
    pieces = [match[0] for match in TOKEN.finditer(rng.choice(PROOFS).read_text())]
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(pieces))
        new = rng.choice(["", rng.choice(pieces), f" {rng.choice(WORDS)} ", chr(rng.randrange(0x2300))])
        pieces[place : place + rng.randrange(2)] = [new]
    return "".join(pieces)


def soup(rng):
    words = [rng.choice(rng.choice([WORDS, ATOMS, "()^/"])) for _ in range(rng.randint(1, 6))]
    return rng.choice(["", HEADER, HEADER + "show ", "import "]) + rng.choice([" ", ""]).join(words)


def is_read(text):
    try:
        document = read_text(text)
    except InputError as error:
        assert error.position and error.cause
        return False
    for outline in document.theorems:
        named = {*outline.fixed, *(draw.sample for draw in outline.draws)}
        for formula in (*outline.declared, *(claim.formula for claim in (*outline.assumptions, outline.claim))):
            assert formula.type == BOOL and not formula.reach and formula.free <= named
            assert "#" not in show(formula)
    return True


@pytest.mark.parametrize("write", [well_formed, with_vectors, damaged, soup])
def test_random_texts(write):
    outcomes = {is_read(write(random.Random(seed))) for seed in range(250)}
    assert False in outcomes and (True in outcomes or write is soup)


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2])):
        for write in (well_formed, with_vectors, damaged, soup):
            text = write(random.Random(seed))
            try:
                is_read(text)
            except Exception as error:
                print(write.__name__, seed, repr(error), repr(text.removeprefix(HEADER)[-200:]))
