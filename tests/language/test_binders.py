"""A bare name shares the comparison of the next one."""

import pytest

from pacproof.checking.statements import statement
from pacproof.errors import InputError
from pacproof.language.reading import read_text
from tests.language.test_formulas import HEADER, formula
from tests.shortcuts import check_text


@pytest.mark.parametrize(
    ("text", "plainer"),
    [
        ("forall x, y > 0: x + y > 0", "forall x > 0, y > 0: x + y > 0"),
        ("exists x, y, z <= a: x < y + z", "exists x <= a, y <= a, z <= a: x < y + z"),
        ("forall x, y > 0, u, v < x: u < y + v", "forall x > 0, y > 0, u < x, v < x: u < y + v"),
        ("forall p, r in A, x, y != 0: p[1] < x", "forall p in A, r in A, x != 0, y != 0: p[1] < x"),
        ("forall p, r != q: r in A", "forall p != q, r != q: r in A"),
        ("forall p, r not in A: p = r", "forall p not in A, r not in A: p = r"),
        ("forall X, Y subset A: Y subset B", "forall X subset A, Y subset A: Y subset B"),
        ("a in {x*y : x, y > 1}", "a in {x*y : x > 1, y > 1}"),
        ("forall x > 0, y: x < y", "forall x > 0: forall y: x < y"),
        # It speaks of the bare name, or does not fit its type.
        ("forall x, y > x: x < y", "forall x: forall y > x: x < y"),
        ("forall a, y > a: a < y", "forall x: forall y > x: x < y"),
        ("forall x, y, z > x: y < z", "forall x: forall y: forall z > x: y < z"),
        ("forall g, x, y > 0: D(g) < x + y", "forall g : set: forall x > 0, y > 0: D(g) < x + y"),
        ("forall p, X subset A: p in X", "forall p : point: forall X subset A: p in X"),
    ],
)
def test_in_a_formula(text, plainer):
    assert formula(text) is formula(plainer)


@pytest.mark.parametrize(
    ("fix", "plainer"),
    [
        ("x, y > 0", "x > 0 fix y > 0"),
        ("u, v : nat, x, y > u", "u, v : nat fix x > u fix y > u"),
        ("x, y != q", "x != q fix y != q"),
        ("x, y subset A", "x subset A fix y subset A"),
    ],
)
def test_in_fix(fix, plainer):
    shared, apart = (read_text(f"{HEADER} fix {names} show x = y").theorems[0] for names in (fix, plainer))
    assert statement(shared) is statement(apart)
    assert [claim.text for claim in shared.assumptions] == [claim.text for claim in apart.assumptions]


def test_in_take_and_obtain():
    assert check_text("""theorem t show forall x > 0, y > 0: x*y > 0 proof
        take any x, y > 0
        obtain u, v > x with u < v
        have u > 0 qed""").ok


def test_a_fixed_name_that_cannot_share_needs_a_type():
    with pytest.raises(InputError, match="`x` needs a type"):
        read_text("theorem t fix x, y > x show x < y")
