"""No proof that has been made slightly false is proved. `python -m tests.checking.mutants` tries many more."""

import pytest

from tests.checking import mutants

# A theorem, and a change that makes its statement or one of its steps false.
FALSE_MUTANTS = [
    ("rectangles.rectangles", " and S meets T", ""),
    ("thresholds.thresholds", "let T = {x in c : x >= t}", "let T = {x in c : x >= t} minus h"),
    ("singletons.singletons", "assume m >= ln(1/delta) / eps", ""),
    ("finite_classes.consistent_learners", "D(g xor c) > eps", "D(g xor c) < eps"),
    ("finite_classes.uniform_convergence", "2*exp(-2*m*eps^2)", "exp(-2*m*eps^2)"),
    ("agnostic_erm.agnostic_erm", "+ 2*eps", "+ eps"),
    ("hoeffding.hoeffdings_lemma", "(b - a)^2/8", "(b - a)^2/9"),
    ("test_set.test_set_bound", "hits(S, A) + 1) > delta) >=", "hits(S, A)) > delta) >="),
    ("gradient_descent.gradient_descent", "B^2/(2*h)", "B^2/(4*h)"),
]


@pytest.mark.parametrize(("name", "old", "new"), FALSE_MUTANTS)
def test_a_known_false_mutant_is_not_proved(name, old, new):
    subject = mutants.subjects()[name]
    assert old in subject.text
    assert not mutants.is_proved(name, subject.read(subject.text.replace(old, new)))


def test_no_turned_claim_of_the_library_follows_from_its_steps():
    subjects, reached, followed = mutants.subjects(), 0, []
    for name, subject in subjects.items():
        outline = mutants.with_claim_turned(subject)
        assert outline.claim.formula is not subject.entry.outline.claim.formula
        followed += [name] * mutants.follows_from_its_steps(outline)
        reached += mutants.follows_from_its_steps(subject.entry.outline)
    # These are true either way round: the two sides are equal, a premise fails, or some other witness will do.
    true = {"order.power_of_one", "arithmetic.bounded.bound", "bernstein.best_exponent_for_variance"}
    true |= {"thinning.thinning_from_outside", "binomial_tail.first_crossing", "bounded.bounded_in_pairs"}
    true |= {"bounded.bounded_by_some_number", "bounded.bounded_there_by_some_number", "suprema.some_value_is_greatest"}
    # Granting the steps of these is too much, so the whole checker tries them.
    checked = {"conformal.enough_low_ranks", "faces.factor_that_vanishes", "thinning.weighted_quantile"}
    assert set(followed) == true | checked
    assert not [name for name in checked if mutants.is_proved(name, mutants.with_claim_turned(subjects[name]))]
    # A search too short to reach the true claims would show nothing.
    assert reached > len(subjects) * 2 / 3


@pytest.mark.parametrize(
    "name",
    [
        "counting.card_equal",
        "expectation.one_draw",
        "exponentials.compound_interest",
        "finite_classes.uniform_convergence",
        "rectangles.rectangles",
        "sequences.some_place",
        "singletons.singletons",
        "srm.radius_is_real",
        "thresholds.thresholds",
    ],
)
def test_a_turned_claim_is_false_and_the_whole_checker_does_not_prove_it(name):
    outline = mutants.with_claim_turned(mutants.subjects()[name])
    assert mutants.is_false(outline)
    assert not mutants.is_proved(name, outline)


def test_the_same_routes_prove_the_original():
    subject = mutants.subjects()["thresholds.thresholds"]
    assert mutants.follows_from_its_steps(subject.read(subject.text))
    assert mutants.is_proved("thresholds.thresholds", subject.read(subject.text))


def test_every_kind_of_slip_applies_to_the_library():
    kinds = {kind for subject in mutants.subjects().values() for kind, _ in mutants.mutated_texts(subject.text)}
    assert kinds == set(mutants.SLIPS)
