import os
import subprocess
import sys

import pytest

from pacproof.kernel import types
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import (
    MAX_BITS,
    MAX_HEIGHT,
    abstract,
    binder,
    bound,
    make,
    number,
    parts,
    specialize,
    substitute,
    variable,
)
from pacproof.kernel.types import BOOL, REAL, T
from pacproof.kernel.work import limited
from tests.kernel.notation import term


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("(forall a real (le a x))", "(forall b real (le b x))"),
        ("0.5", "2/4"),
        ("(not (not P))", "P"),
        ("(second (pair x P))", "P"),
        ("(app (lambda a real (add a a)) y)", "(add y y)"),
        ("(app (lambda g (fun real real) (g (g x))) (lambda a real (neg a)))", "(neg (neg x))"),
        (
            "(lambda a real (app (lambda b real (lambda c real (sub b c))) a))",
            "(lambda a real (lambda c real (sub a c)))",
        ),
        ("(lambda a real (app (lambda b real (sub a b)) 1))", "(lambda a real (sub a 1))"),
    ],
)
def test_equal_terms_are_one_object(left, right):
    assert term(left) is term(right)


def test_a_variable_is_its_name_and_its_type():
    assert variable("x", REAL) is term("x")
    assert variable("x", BOOL) is not term("x")


@pytest.mark.parametrize(
    "text", ["(add x P)", "(add x)", "(and P)", "(and P x)", "(eq x p)", "(A x)", "(mass D H)", "(forall f)", "(var x)"]
)
def test_ill_typed_terms_cannot_be_made(text):
    with pytest.raises(Rejected):
        term(text)


def test_a_binder_and_its_variable_agree_in_type():
    with pytest.raises(Rejected, match="binder"):
        binder(REAL, bound(0, BOOL))
    with pytest.raises(Rejected, match="binder"):
        binder(REAL, binder(BOOL, bound(1, BOOL)))


def test_only_variables_are_bound():
    with pytest.raises(Rejected):
        abstract(term("1"), term("(lt 0 1)"))


def test_substitution_does_not_capture():
    result = substitute(term("(exists y real (lt x y))"), {term("x"): term("y")})
    assert result.free == {term("y")}


def test_specializing_reaches_binders():
    assert specialize(term("(forall a T (eq a a))"), {T: REAL}) is term("(forall a real (eq a a))")


def test_a_part_that_is_two_arguments_is_listed_once():
    assert list(parts(term("(le (add x x) y)"))) == [*map(term, ["(le (add x x) y)", "(add x x)", "x", "y"])]


def test_keys_tell_small_numbers_apart():
    assert len({number(n).key for n in range(-100, 100)}) == 200


def test_keys_are_the_same_in_every_process():
    text = "(forall a real (le (f a) -1/3))"
    code = f"from tests.kernel.notation import term; print(term({text!r}).key)"
    environment = os.environ | {"PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    assert int(subprocess.check_output([sys.executable, "-c", code], env=environment)) == term(text).key


@pytest.mark.parametrize(
    ("grow", "times"), [(lambda t: make("neg", t), MAX_HEIGHT), (lambda t: make("pair", t, t), 10)]
)
def test_terms_and_types_have_a_largest_size(grow, times):
    result = term("x")
    with pytest.raises(TooLarge):
        for _ in range(times):
            result = grow(result)


def test_numbers_have_a_largest_size():
    with pytest.raises(TooLarge):
        number(1 << MAX_BITS)


def test_work_is_counted_only_under_a_limit():
    with pytest.raises(TooLarge, match="work"), limited(100):
        [variable(f"metered{i}", REAL) for i in range(100)]
    assert len({variable(f"metered{i}", REAL) for i in range(100)}) == 100


def test_types_are_checked_and_matched_consistently():
    with pytest.raises(Rejected):
        types.make_type("sample")
    assert types.match(types.fun(T, T), types.fun(REAL, REAL), {})
    assert not types.match(types.fun(T, T), types.fun(REAL, BOOL), {})
    assert not types.match(REAL, T, {})
    assert [types.dimension(t) for t in (REAL, types.euclidean(3), types.pair(BOOL, REAL))] == [1, 3, None]
