import pytest

from pacproof.certificates.obligations import Obligation, obligations
from pacproof.cli import main
from pacproof.kernel.derivations import Step
from pacproof.kernel.terms import make, variable
from pacproof.kernel.types import REAL
from tests.certificates.solvers import cvc5_answer
from tests.kernel.notation import terms


@pytest.mark.parametrize(
    ("clause", "linear", "answer"),
    [
        ("(le (div x 4) (mul (sub 1 3/4) x))", True, "unsat"),
        ("(lt (mul -1/3 x) 0) (le x 0)", True, "unsat"),
        ("(lt (mul -1/3 x) 0) (lt x 0)", True, "sat"),
        ("(eq (implies P Q) (or Q (not P)))", True, "unsat"),
        ("(le (exp x) (add (exp x) (pow 2 -2)))", True, "unsat"),
        ("(le (exp x) (exp y))", True, "sat"),
        ("(le (norm m f) (add (norm m f) 1))", True, "unsat"),
        ("(eq (dot m f f) (dot x f f))", False, "sat"),
        ("(eq (signs) (bernoulli x)) (le 0 (iterate m x (lambda i real f)))", True, "sat"),
        ("(le 0 (pow x 2))", True, "sat"),
        ("(le 0 (pow x 2))", False, "unsat"),
        ("(le 0 (pow x 3))", False, "sat"),
        ("(eq (div x x) 1)", False, "sat"),
        ("(eq (mul (pow x -2) (mul x x)) (pow y 0)) (eq x 0)", False, "unsat"),
        ("(eq (div y (sub x x)) 0)", False, "unsat"),
    ],
)
def test_a_script_is_unsatisfiable_only_if_its_clause_holds(clause, linear, answer):
    assert cvc5_answer(Obligation(terms(clause), (), linear).to_smtlib("a test")) == answer


def test_lemma_instances_are_listed_and_linear_reasoning_is_left_to_the_solver():
    steps = [
        Step("square", (), terms("x")),
        Step("add_up", (), terms("1 (le 0 (mul x x)) 1 (lt (pow x 2) 0)")),
        Step("add_up", (), terms("1 (not (lt (pow x 2) 0)) 1 (not (le -1 (pow x 2)))")),
        Step("resolve", (0, 1, 2), terms("(le -1 (pow x 2))")),
    ]
    main_one, algebra = obligations(steps)
    assert [rule for rule, _ in main_one.lemmas] == ["square", "add_up"]
    assert [cvc5_answer(obligation.to_smtlib("a test")) for obligation in (main_one, algebra)] == ["unsat", "unsat"]
    assert cvc5_answer(main_one._replace(lemmas=main_one.lemmas[1:]).to_smtlib("a test")) == "sat"


@pytest.mark.parametrize(
    "given",
    [
        "y (eq x 0) 1 (lt 0 (mul x y))",
        "2 (and (lt 0 x) (not (le y 0))) 2 (le (mul x y) 0)",
        "1 (and (not (lt x 0)) (lt 0 y)) 1 (lt (mul x y) 0)",
    ],
)
def test_the_products_that_a_solver_is_told_of_are_true(given):
    _, algebra = obligations([Step("add_up", (), terms(given))])
    ((_, product),) = algebra.lemmas
    assert cvc5_answer(Obligation(product, (), linear=False).to_smtlib("a test")) == "unsat"


def test_text_stays_text():
    hostile = "x\n(assert false)\r|ε"
    clause = (make("lt", variable(hostile, REAL), variable("and", REAL)),)
    assert cvc5_answer(Obligation(clause, (), True).to_smtlib(hostile)) == "sat"


def test_the_command_writes_a_file_for_each_step(tmp_path, capsys):
    (tmp_path / "a.pac").write_text("theorem a fix x : real show x < exp(x)\nproof have 1 + x <= exp(x)\nqed")
    assert main(["export", str(tmp_path / "a.pac"), "--out", str(tmp_path)]) == 0
    assert "a: proved" in capsys.readouterr().out
    files = sorted((tmp_path / "a").iterdir())
    assert {"001-line2.smt2", "002-line3.smt2"} <= {file.name for file in files}
    assert {cvc5_answer(file.read_text()) for file in files} == {"unsat"}
