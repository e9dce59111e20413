"""Each planted fault on one seed. The samples do not depend on the properties that are picked."""

import pytest

from pacproof.learners import fuzz
from tests.learners import planted, planted_afresh
from tests.learners.planted import SHIPPED, replay_fails

FAULTS = planted.FAULTS | planted_afresh.FAULTS


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("learner", FAULTS, ids=lambda learner: learner.__name__)
def test_a_fault_is_caught_shrunk_and_replayed(learner):
    fault = FAULTS[learner]
    outcome = fuzz(learner, fault.concept_class, properties=fault.broken)[fault.broken]
    assert outcome.status == "failed"
    sample = outcome.violation.sample
    assert len(sample.points) <= fault.rows and len(set(sample.points)) <= 3
    assert fault.kind == "precision" or not outcome.extreme
    assert replay_fails(outcome)
    assert not replay_fails(outcome, **{learner.__name__: SHIPPED[fault.concept_class]})


def test_a_right_learner_that_is_random_passes():
    assert fuzz(planted.Shuffles, examples=100).ok


def test_only_a_fault_that_no_seed_fixes_is_replayed_in_a_loop():
    seeded, unseeded = (
        fuzz(learner, properties="consistent")["consistent"]
        for learner in (planted.Forgets, planted.ForgetsWhateverTheSeed)
    )
    assert seeded.repeats == 1 < unseeded.repeats


def test_shared_state_ends_the_run():
    report = fuzz(planted.SharesItsBox)
    assert {outcome.status for outcome in report.outcomes if outcome.name != "forgets_earlier_fits"} == {"skipped"}
