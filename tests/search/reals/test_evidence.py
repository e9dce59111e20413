import pytest

from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import negate
from pacproof.search.reals.evidence import concluding
from tests.kernel.notation import term


def test_a_law_is_found_by_its_conclusion_and_keeps_its_conditions():
    conclusion = term("(lt (ln x) (ln (add y 1)))")
    conditions = term("(lt 0 x)"), term("(lt x (add y 1))")
    assert concluding(conclusion).clause == (*map(negate, conditions), conclusion)


def test_a_conjunct_of_a_conclusion_finds_it_too():
    (whole,) = concluding(term("(lt 0 (exp x))")).clause
    assert whole.args[0] is term("(lt 0 (exp x))")


@pytest.mark.parametrize("formula", ["(lt x y)", "(lt 0 (ln x))", "(le 0 (mul x y))"])
def test_what_no_law_concludes_is_rejected(formula):
    with pytest.raises(Rejected):
        concluding(term(formula))


def test_a_conclusion_counts_only_as_it_is_written():
    assert concluding(term("(le 0 (mul (add x y) (add x y)))"))
    with pytest.raises(Rejected):
        concluding(term("(le 0 (mul (add x y) (add y x)))"))
