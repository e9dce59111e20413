"""A derivation ends in one of the two forms of the obligation, and in nothing weaker."""

import pytest

from pacproof.kernel.definedness import obligation
from pacproof.kernel.derivations import Step, accept, replay
from pacproof.kernel.errors import Rejected
from pacproof.kernel.terms import conjunction, make, negate, variable
from pacproof.kernel.types import REAL, distribution
from tests.kernel.notation import term

LAW, IDENTITY = variable("L", distribution(REAL)), term("(lambda a real a)")
MEAN = make("expect", LAW, IDENTITY)
SAME = make("eq", MEAN, MEAN)
UNDER, EVERYWHERE = make("bounded_under", LAW, IDENTITY), make("bounded", IDENTITY)
GIVEN = conjunction([UNDER, EVERYWHERE, term("P")])
STATEMENT = make("implies", GIVEN, SAME)


def steps_to(*conditions):
    """A derivation of: GIVEN implies each of these, and STATEMENT."""
    steps, proofs, parts = [], [], [make("implies", GIVEN, part) for part in (*conditions, SAME)]
    for part in parts:
        start, claim = len(steps), part.args[1]
        steps += [
            Step("connective", (), (part, GIVEN)),
            Step("connective", (), (part, negate(claim))),
            Step("reflexivity", (), (MEAN,)) if claim is SAME else Step("connective", (), (negate(GIVEN), claim)),
            Step("resolve", (start, start + 1, start + 2), (part,)),
        ]
        proofs.append(start + 3)
    if conditions:
        steps.append(Step("connective", (), (conjunction(parts), *map(negate, parts))))
        steps.append(Step("resolve", (*proofs, len(steps) - 1), (conjunction(parts),)))
    assert replay(steps)[-1] == (conjunction(parts),)
    return steps


@pytest.mark.parametrize(("condition", "everywhere"), [(UNDER, False), (EVERYWHERE, True)])
def test_either_obligation_is_accepted_and_is_what_a_citation_gives(condition, everywhere):
    theorem = accept(STATEMENT, steps_to(condition))
    assert replay([Step("cite", (), (), theorem)]) == [(obligation(STATEMENT, everywhere),)]


@pytest.mark.parametrize("conditions", [(), (term("P"),), (UNDER, EVERYWHERE)])
def test_steps_that_end_in_neither_obligation_are_rejected(conditions):
    steps = steps_to(*conditions)
    with pytest.raises(Rejected, match="do not end"):
        accept(STATEMENT, steps)


def test_an_obligation_before_the_last_step_does_not_count():
    with pytest.raises(Rejected, match="do not end"):
        accept(STATEMENT, [*steps_to(UNDER), Step("reflexivity", (), (MEAN,))])


def test_an_unbounded_mean_is_not_accepted_without_its_condition():
    steps = [Step("reflexivity", (), (MEAN,))]
    assert replay(steps) == [(SAME,)]
    with pytest.raises(Rejected, match="do not end"):
        accept(SAME, steps)
