"""What a chain leaves for the steps after it, and a `let` that is kept as a name."""

import pytest

from pacproof.checking.attempts import _with_names_kept
from pacproof.checking.chains import _end_to_end
from pacproof.checking.library import PRELUDE
from pacproof.checking.scope import Scope
from pacproof.kernel.terms import negate
from pacproof.language.reading import read_text
from pacproof.search.context import Memory
from pacproof.search.effort import Part
from tests.shortcuts import check_text

HEADER = "theorem t fix D : distribution fix A, B, C : set"


def links(chain):
    (outline,) = read_text(f"{HEADER} show true proof have {chain} qed", "chain").theorems
    return [link.formula for link in outline.proof.steps[0].links]


@pytest.mark.parametrize(
    ("chain", "ends"),
    [
        ("D(A) = D(B) = D(C)", "D(A) = D(C)"),
        ("D(A) = D(B) <= D(C)", "D(A) <= D(C)"),
        ("D(A) = D(B) >= D(C) > 0", "D(A) > 0"),
    ],
)
def test_a_chain_relates_its_ends(chain, ends):
    assert [_end_to_end(links(chain))] == links(ends)


@pytest.mark.parametrize("chain", ["D(A) <= D(B) >= D(C)", "D(A) != D(B) != D(C)", "A = B = C", "D(A) <= D(B)"])
def test_other_chains_say_nothing_of_their_ends(chain):
    assert _end_to_end(links(chain)) is None


def test_the_ends_of_a_chain_lean_on_its_failed_link():
    (result,) = check_text(
        f"{HEADER} show D(A inter B) <= D(C)\nproof\nhave D(A inter B) <= D(A)\n<= D(C)\nqed"
    ).theorems
    assert [step.verdict for step in result.steps] == ["proved", "refuted", "unproved"]
    assert result.steps[-1].leans_on == (result.steps[1].line,)


@pytest.mark.parametrize(("assumption", "is_proved"), [("a > b", True), ("a != b", False)])
def test_a_let_that_is_kept_as_a_name_has_only_the_sign_that_is_shown(assumption, is_proved):
    text = f"{HEADER} fix a, b : real assume {assumption} let c = a - b show c*D(A) <= c"
    (outline,) = read_text(text, "kept").theorems
    goal, given = outline.claim.formula, outline.assumptions[0].formula
    proof = _with_names_kept(goal, [given], Scope(outline, Memory(PRELUDE)), Part.WHOLE)
    assert (proof and set(proof.clause)) == ({goal, negate(given)} if is_proved else None)
