"""What `verify` shows of a statement tells it from any other, and names all that it leaves to the reader."""

import pytest

from pacproof.checking.statements import statement
from pacproof.language.reading import read_text
from pacproof.notation.measurability import QUANTIFIED, measurable
from pacproof.notation.printing import show


def stated(*lines):
    (outline,) = read_text("\n  ".join(["theorem t", *lines])).theorems
    return statement(outline)


@pytest.mark.parametrize(
    ("laws", "space", "text"),
    [
        ("D : distribution", "real^2", "{p : real^2 : true}"),
        ("D : distribution", "real^3", "{p : real^3 : true}"),
        ("D : distribution", "point", "{p : true}"),
        ("D : distribution on real^2", "real^2", "{p : true}"),
        ("D : distribution on real^2", "real^3", "{p : real^3 : true}"),
    ],
)
def test_a_set_shows_its_type_unless_that_is_the_space_of_the_statement(laws, space, text):
    whole = stated(f"fix {laws}", f"show D({{}}) = 0 and finite({{p : {space} : true}})")
    assert show(whole, (), whole).endswith(f"finite({text})")


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ("sup(A in set : D(A))", (QUANTIFIED,)),
        ("inf(A in {B : set : D(B) > 0} : D(A))", (QUANTIFIED,)),
        ("sup(A in H : D(A))", ("H",)),
        ("sup(A in {B in H : D(B) > 0} : D(A))", ("H",)),
        ("E[x ~ signs](sup(u in {v in real^d : norm(v) <= 1} : x*norm(u)))", ()),
    ],
)
def test_a_supremum_over_all_sets_is_a_quantifier_over_them(value, names):
    assert measurable(stated("fix D : distribution", "fix H : class", "fix d : nat", f"show {value} <= 1")) == names
