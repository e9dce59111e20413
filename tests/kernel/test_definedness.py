import pytest

from pacproof.kernel.definedness import can_take, conditions, obligation
from tests.kernel.notation import term, terms


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("(le (div x 2) (ln (exp y)))", ""),
        ("(le (pow x 2) (pow 2 y))", ""),
        ("(le (div 1 0) (ln -1))", "(not (eq 0 0)) (lt 0 -1)"),
        ("(le (div x x) (div y x))", "(not (eq x 0))"),
        ("(le 0 (mul 0 (sqrt (ln x))))", "(lt 0 x) (le 0 (ln x))"),
        (
            "(le 0 (pow x y))",
            "(or (lt 0 x) (and (int y) (le 0 y)) (and (eq x 0) (lt 0 y)) (and (not (eq x 0)) (int y)))",
        ),
        ("(and P Q (le 0 (ln x)))", "(implies (and P Q) (lt 0 x))"),
        ("(and (le 0 (ln x)) (lt 0 x))", "(lt 0 x)"),
        ("(or P (le 0 (ln x)))", "(implies (not P) (lt 0 x))"),
        ("(implies P (le 0 (ln x)))", "(implies P (lt 0 x))"),
        ("(eq P (le 0 (ln x)))", "(lt 0 x)"),
        ("(le 0 (ite P (ln x) (ln y)))", "(implies P (lt 0 x)) (implies (not P) (lt 0 y))"),
        ("(exists a real (le 0 (ln a)))", "(forall a real (lt 0 a))"),
        ("(exists a real (le a (ln x)))", "(lt 0 x)"),
        ("(forall a real (exists b real (le b (ln a))))", "(forall a real (lt 0 a))"),
        ("(le 0 (card H))", "(finite H)"),
        ("(le 0 (mass (empirical S) A))", "(le 1 (length S))"),
        (
            "(le 0 (mass (draws D m) (lambda s (sample point) (le 0 (mass (empirical s) A)))))",
            "(and (int m) (le 0 m)) (forall s (sample point) (implies (eq (length s) m) (le 1 (length s))))",
        ),
    ],
)
def test_conditions_are_read_from_left_to_right(formula, expected):
    assert tuple(condition.formula for condition in conditions(term(formula))) == terms(expected)


NATURAL = "(and (int m) (le 0 m))"
LN = "(lambda a real (ln a))"
SIGN = "(or (eq {0} -1) (eq {0} 1))"
COPIES = "(tabulate m (lambda j real S))"
UP_TO_M = "(and (int i) (le 1 i) (le i m))"
EARLIER = "(and (int i) (le 0 i) (lt i m))"


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        ("(kl x y)", "(and (le 0 x) (le x 1) (lt 0 y) (lt y 1))"),
        ("(prod C (lambda a T 1))", "(finite C)"),
        ("(maximum C (lambda a T 1))", "(and (finite C) (exists a T (C a)))"),
        ("(minimum C (lambda a T 1))", "(and (finite C) (exists a T (C a)))"),
        ("(sup C (lambda a T x))", "(and (exists a T (C a)) (bounded_above C (lambda a T x)))"),
        ("(inf C (lambda a T x))", "(and (exists a T (C a)) (bounded_above C (lambda a T (neg x))))"),
        (
            f"(prod (lambda a real (le 1 a)) {LN})",
            "(forall a real (implies (le 1 a) (lt 0 a))) (finite (lambda a real (le 1 a)))",
        ),
        (
            "(average S (lambda a point (ln (ite (A a) 1 0))))",
            "(forall a point (implies (drawn S a) (lt 0 (ite (A a) 1 0)))) (le 1 (length S))",
        ),
        ("(length (replace S x p))", "(and (int x) (le 1 x) (le x (length S)))"),
        ("(coordinate m f x)", "(and (int x) (le 1 x) (le x m))"),
        ("(ite (has_dimension f m) (norm m f) (dot m f f))", NATURAL),
        ("(mass (bernoulli x) (lambda a real P))", "(and (le 0 x) (le x 1))"),
        (
            "(mass (weighted C (lambda a T x)) C)",
            "(and (finite C) (forall a T (implies (C a) (le 0 x))) (lt 0 (sum C (lambda a T x))))",
        ),
        (
            f"(expect (signs) {LN})",
            f"(forall a real (implies {SIGN.format('a')} (lt 0 a))) (bounded_under (signs) {LN})",
        ),
        (
            "(mass (independent m (lambda i real (bernoulli (f i)))) (lambda s (sample real) P))",
            f"(forall i real (implies {UP_TO_M} (and (le 0 (f i)) (le (f i) 1)))) {NATURAL}",
        ),
        ("(iterate m (ln x) (lambda i real (lambda w real w)))", f"(lt 0 x) {NATURAL}"),
        (
            "(iterate m x (lambda i real (lambda w real (div w i))))",
            f"(forall i real (implies {EARLIER} (not (eq i 0)))) {NATURAL}",
        ),
        (
            f"(iterate m x (lambda i real {LN}))",
            f"(forall i real (implies {EARLIER} (lt 0 (iterate i x (lambda j real {LN}))))) {NATURAL}",
        ),
    ],
)
def test_the_conditions_of_binders_laws_and_recursions(number, expected):
    assert tuple(condition.formula for condition in conditions(term(number))) == terms(expected)


def test_a_recursion_under_a_binder_keeps_the_bound_variables_apart():
    steps = "(lambda j real (lambda w real (ln (add w a))))"
    needed, _ = conditions(term(f"(lambda a real (iterate m a {steps}))"))
    assert needed.formula is term(
        f"(forall a real (forall i real (implies {EARLIER} (lt 0 (add (iterate i a {steps}) a)))))"
    )


@pytest.mark.parametrize(
    ("law", "value", "expected"),
    [
        ("D", "p", "(true)"),
        ("(empirical S)", "p", "(true)"),
        ("(signs)", "x", SIGN.format("x")),
        ("(bernoulli 0)", "x", "(or (eq x 0) (eq x 1))"),
        ("(weighted C (lambda a T 0))", "t", "(C t)"),
        ("(draws D m)", "S", "(eq (length S) m)"),
        ("(draws (draws D x) m)", "(tabulate y (lambda i real S))", "(eq (length (tabulate y (lambda i real S))) m)"),
        (
            "(draws (weighted (lambda s (sample point) (eq (length s) x)) (lambda s (sample point) 1)) m)",
            COPIES,
            f"(and (eq (length {COPIES}) m) (forall i real (implies {UP_TO_M} (eq (length (at {COPIES} i)) x))))",
        ),
        ("(product D (signs))", "(pair p x)", SIGN.format("x")),
        ("(product (draws D m) (signs))", "(pair S x)", f"(and (eq (length S) m) {SIGN.format('x')})"),
        (
            "(independent m (lambda j real (weighted (lambda a point (le j x)) (lambda a point 1))))",
            "S",
            f"(and (eq (length S) m) (forall i real (implies {UP_TO_M} (le i x))))",
        ),
        (
            "(draws (weighted A (lambda a point 1)) m)",
            "S",
            f"(and (eq (length S) m) (forall i real (implies {UP_TO_M} (A (at S i)))))",
        ),
    ],
)
def test_the_values_that_a_draw_can_take(law, value, expected):
    assert can_take(term(law), term(value)) is term(expected)


def test_the_first_form_of_the_obligation_bounds_a_mean_everywhere():
    claim = "(le 0 (expect (signs) f))"
    assert obligation(term(claim)) is term(f"(and (bounded_under (signs) f) {claim})")
    assert obligation(term(claim), everywhere=True) is term(f"(and (bounded f) {claim})")


def test_a_condition_knows_the_part_that_needs_it():
    assert [condition.cause for condition in conditions(term("(implies P (le 0 (ln x)))"))] == [term("(ln x)")]


def test_the_obligation_is_the_conditions_and_the_statement():
    assert obligation(term("(le 0 (sqrt x))")) is term("(and (le 0 x) (le 0 (sqrt x)))")
    assert obligation(term("(le 0 x)")) is term("(le 0 x)")
