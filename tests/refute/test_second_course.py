"""False steps and undefined terms with vectors, recursions, suprema and several draws."""

from pathlib import Path

import pytest

from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import refutation_text
from pacproof.checking.statements import conclusion, hypotheses, statement
from pacproof.kernel.definedness import conditions
from pacproof.language.reading import read_file, read_text
from pacproof.refute.guide import truth
from pacproof.refute.search import find_counterexample, find_undefined
from pacproof.refute.wording import Vocabulary

CASES = Path(__file__).with_name("cases")
FALSE_STEPS = {outline.name: outline for outline in read_file(CASES / "false_steps.pac").theorems}
UNDEFINED = {outline.name: outline for outline in read_file(CASES / "undefined.pac").theorems}
WORDS = {
    "perceptron_cross_term_dropped": "d = 2, n = 2, t = 2, x = (1 -> (",
    "massart_without_the_two": "r = 1, m = 1, and A = {(-1), (1)}",
    "correlation_at_most_the_norm": "and s = [",
    "ghost_sample_has_the_same_mean": "S = [#1], and V = [#0]",
    "one_draw_taken_for_two": "E(f(x)*g(x)) = 1/2 and E(f(x)*g(z)) = 1/4",
    "base_rate_lost": "Pr(flagged and x in c)/Pr(flagged) = ",
    "gradient_descent_without_the_step_term": "dot(w(i) - u, v(i))",
    "unit_vectors_at_an_angle_taken_to_be_equal": "u != v",
    "undefined_max_of_nothing": "With N = 0: `max` is taken of nothing",
    "undefined_given_a_null_event": "as D(B) is 0",
    "undefined_coordinate": "a vector has no such coordinate in u[d + 1]",
    "undefined_coordinate_in_a_sum": "a vector has no such coordinate at j = 1, where j + 1 = 2 and d = 1",
    "undefined_bernoulli": "a chance outside [0, 1]",
    "undefined_later_step": "With n = 4: a divisor is 0 at j = 3",
}


def search(outline, functions=()):
    laws = {draw.sample: draw.law for draw in outline.draws}
    return find_counterexample(
        conclusion(outline),
        hypotheses(outline),
        fixed=outline.fixed,
        names=outline.names,
        vocabulary=Vocabulary(laws, functions),
        closed_over=[name for name in laws if name in outline.claim.formula.free],
    )


@pytest.mark.parametrize("name", FALSE_STEPS)
def test_a_false_step_gets_a_short_counterexample_that_verifies(name):
    finding = search(FALSE_STEPS[name])
    assert len(finding.reason) < 500 and WORDS.get(name, "With ") in finding.reason
    certificate = refutation_text(name, statement(FALSE_STEPS[name]), finding.counterexample.model)
    assert verify_bytes(certificate.encode()).verdict == "refuted"


@pytest.mark.parametrize("name", UNDEFINED)
def test_an_undefined_term_gets_its_values(name):
    outline = UNDEFINED[name]
    context = [*hypotheses(outline), *(draw.guard for draw in outline.draws)]
    finding = find_undefined(outline.claim.formula, context, fixed=outline.fixed, names=outline.names)
    model = finding.counterexample.model
    assert all(truth(premise, model) for premise in context)
    assert any(truth(condition.formula, model) is False for condition in conditions(outline.claim.formula))
    assert WORDS.get(name, ": ") in finding.reason


def test_a_let_with_parameters_is_called_by_its_name():
    header = "theorem t fix n, k : nat let a(0) = 1, a(t + 1) = 2*a(t) show"
    (pattern,), (claim,) = (read_text(f"{header} {text}").theorems for text in ("a(k) = 0", "a(n + 1) <= n + 3"))
    functions = [("a", pattern.fixed[1:], pattern.claim.formula.args[0])]
    assert "a(n + 1) = 8" in search(claim, functions).reason


def test_a_mean_is_not_defined_by_the_atoms_alone():
    (outline,) = read_text("theorem t fix D : distribution on real draw x ~ D show E(x^2) < 0").theorems
    assert search(outline).counterexample is None
