"""A guide cannot make up a witness that stands for no value."""

from fractions import Fraction

import pytest

from pacproof.evaluator.cells import Cell, Enclosure, Linear
from pacproof.evaluator.evaluation import Evaluator
from pacproof.evaluator.models import Model, Other
from pacproof.evaluator.quantifiers import Cuts, Listed, fits
from pacproof.evaluator.samples import Summary
from pacproof.kernel.types import BOOL, POINT, REAL, sample
from tests.kernel.notation import term

ZERO, ONE, TWO = map(Fraction, range(3))
NO_INTEGER = Cell(ZERO, ONE, is_whole=True).variable
ANY = Cell(None, None).variable


@pytest.mark.parametrize("split", [Listed([NO_INTEGER]), Cuts([NO_INTEGER], lambda _: [])])
def test_an_empty_cell_is_no_witness(split):
    between = term("(exists a real (and (int a) (lt 0 a) (lt a 1)))")
    assert Evaluator(Model({}), lambda *_: [split]).decide(between) is not True


@pytest.mark.parametrize(
    ("value", "type_", "expected"),
    [
        (NO_INTEGER, REAL, False),
        (Cell(NO_INTEGER, None).variable, REAL, False),
        (Cell(ANY, Linear(ONE, ANY.slopes), is_whole=True).variable, REAL, False),
        (Cell(ANY, Linear(TWO, ANY.slopes), is_whole=True).variable, REAL, True),
        (Cell(ZERO, TWO, is_whole=True).variable, REAL, True),
        (Cell(ZERO, ONE, is_whole=False).variable, REAL, True),
        (Linear(ZERO, ANY.slopes * 2), REAL, False),
        (Enclosure(ONE, ZERO), REAL, False),
        (Enclosure(ZERO, ONE), REAL, True),
        (term("P"), REAL, False),
        (Summary(None, length=-1), sample(POINT), False),
        (Summary(None, length=1, seen=[0, 1]), sample(POINT), False),
        (Summary(None, length=2, seen=[0], counts=[(0, 1)]), sample(POINT), False),
        (Summary(None, length=2, seen=[0], counts=[(0, 2)]), sample(POINT), True),
    ],
)
def test_a_value_fits_only_if_it_stands_for_one(value, type_, expected):
    assert fits(value, type_, 2) is expected


def test_any_other_value_fits_only_if_a_split_led_to_it():
    assert not fits(Other(BOOL, (False, True)), BOOL, 2)
    other = Other(REAL, (ZERO,))
    assert fits(other, REAL, 2, {other})
