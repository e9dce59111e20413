import pytest

from tests.bounds.literature import TWENTY, answer_to, length_ratio


@pytest.mark.parametrize("case", TWENTY, ids=lambda case: case.title)
def test_the_bound_is_proved_and_about_as_short_as_in_print(case):
    result, answer = answer_to(case)
    assert (result.verdict, result.provided) == ("proved", ())
    assert length_ratio(case, answer) <= 1.5
