"""Each rule takes good evidence and rejects bad. A row is the rule, its premises, its terms, and the outcome."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from pacproof import kernel
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel.axioms import SECTIONS, axiom
from pacproof.kernel.derivations import Step, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import RULES, apply_rule
from pacproof.kernel.terms import bound, variable
from pacproof.kernel.types import BOOL, REAL
from tests.kernel.notation import term, terms

ACCEPTED = [
    ("substitute", ["(le x y) P"], "x 1", "(le 1 y) P"),
    ("substitute", ["(le x y)"], "x y y x", "(le y x)"),
    ("substitute", ["(le x 1) (le y 1)"], "x y", "(le y 1)"),
    ("substitute", ["(eq t t)"], "t (add x 1)", "(eq (add x 1) (add x 1))"),
    ("substitute", ["(le (f x) 0)"], "f (lambda u real (mul u y))", "(le (mul x y) 0)"),
    ("substitute", ["(exists y real (lt x y))"], "x y", "(exists u real (lt y u))"),
    ("substitute", ["(exists u T (eq u t))"], "t P", "(exists u bool (eq u P))"),
    ("connective", [], "(true)", "(true)"),
    ("connective", [], "(not (and P Q R)) Q", "(not (and P Q R)) Q"),
    ("connective", [], "(and P Q) (not P) (not Q)", "(and P Q) (not P) (not Q)"),
    ("connective", [], "(not (or P Q)) P Q", "(not (or P Q)) P Q"),
    ("connective", [], "(or P Q) (not Q)", "(or P Q) (not Q)"),
    ("connective", [], "(not (implies P Q)) (not P) Q", "(not (implies P Q)) (not P) Q"),
    ("connective", [], "(implies P Q) P", "(implies P Q) P"),
    ("connective", [], "(not (eq P Q)) (not P) Q", "(not (eq P Q)) (not P) Q"),
    ("connective", [], "(eq P Q) P Q", "(eq P Q) P Q"),
    ("resolve", ["P Q", "(not P) R"], "Q R", "Q R"),
    ("resolve", ["P", "(not P)"], "", ""),
    ("resolve", ["P"], "P Q", "P Q"),
    ("resolve", ["P", "(not P) Q", "(not Q) R"], "R", "R"),
    ("add_up", [], "1 (lt x y) 1 (le y x)", "(not (lt x y)) (not (le y x))"),
    ("add_up", [], "1/2 (le (mul 2 x) 1) 1 (le 1 x)", "(not (le (mul 2 x) 1)) (not (le 1 x))"),
    ("add_up", [], "1 (not (le x x))", "(le x x)"),
    ("add_up", [], "y (eq x 0) 1 (lt 0 (mul x y))", "(not (eq x 0)) (not (lt 0 (mul x y)))"),
    (
        "add_up",
        [],
        "1 (and (lt 0 x) (lt 0 y)) 1 (le (mul x y) 0)",
        "(not (lt 0 x)) (not (lt 0 y)) (not (le (mul x y) 0))",
    ),
    ("add_up", [], "1 (lt (div x x) 1)", "(not (lt (div x x) 1)) (eq x 0)"),
    ("add_up", [], "(div 1 x) (eq x 0)", "(not (eq x 0)) (eq x 0)"),
    ("integer", [], "3", "(int 3)"),
    ("integer", [], "(sub (pow x 2) (mul 3 x))", "(not (int x)) (int (sub (pow x 2) (mul 3 x)))"),
    ("integer", [], "(div (mul 4 x) 2)", "(not (int x)) (int (div (mul 4 x) 2))"),
    ("enclose", [], "(lt 2.718 (exp 1)) 10", "(lt 2.718 (exp 1))"),
    ("enclose", [], "(not (le (ln 2) 0.693)) 10", "(not (le (ln 2) 0.693))"),
    ("enclose", [], "(eq (pow 0.8 2) 0.64) 1", "(eq (pow 0.8 2) 0.64)"),
    ("enclose", [], "(not (eq (sqrt 2) 1.414)) 10", "(not (eq (sqrt 2) 1.414))"),
    (
        "measure",
        [],
        "D 1 -1 A",
        "(not (forall u point (le 0 (add 1 (mul -1 (ite (A u) 1 0)))))) (le 0 (add 1 (mul -1 (mass D A))))",
    ),
    ("enclose_box", [], "(lt (exp x) 3) 5 0 x 1", "(lt (exp x) 3) (not (le 0 x)) (not (le x 1))"),
    (
        "increasing",
        [],
        "(lambda u real (ln u)) (lt x y)",
        """(not (lt x y))
           (not (forall u real (implies (and (lt x u) (lt u y)) (lt 0 (mul (div 1 u) 1)))))
           (not (forall u real (implies (and (le x u) (le u y)) (lt 0 u))))
           (lt (ln x) (ln y))""",
    ),
    ("definition", [], "one", "(eq 1 one)"),
    ("square", [], "(add x 1)", "(le 0 (mul (add x 1) (add x 1)))"),
    ("trichotomy", [], "y x", "(eq y x) (lt y x) (lt x y)"),
    ("forall.instance", [], "(lambda u real (le u x)) x", "(not (forall u real (le u x))) (le x x)"),
]

REJECTED = [
    ("substitute", [], "x 1", "one premise"),
    ("substitute", ["P", "Q"], "x 1", "one premise"),
    ("substitute", ["(le x y)"], "x", "pairs"),
    ("substitute", ["(le x y)"], "x P", "wrong type"),
    ("substitute", ["(lt 0 1)"], "1 0", "variable's type"),
    ("substitute", ["(lt 0 (exp x))"], "(exp x) 0", "variable's type"),
    ("substitute", ["(C t)"], "t x C A", "wrong type"),
    ("connective", [], "", "connective"),
    ("connective", [], "(not (true))", "connective"),
    ("connective", [], "P", "connective"),
    ("connective", [], "(not (or P Q)) P", "connective"),
    ("connective", [], "(not (and P Q)) R", "connective"),
    ("connective", [], "(and P Q) (not P)", "connective"),
    ("connective", [], "(not (implies P Q)) (not Q) P", "connective"),
    ("connective", [], "(not (eq P Q)) P Q", "connective"),
    ("connective", [], "(eq P Q) (not P) Q", "connective"),
    ("connective", [], "(not (eq x y)) (le x y)", "connective"),
    ("connective", [], "x", "does not take"),
    ("resolve", [], "", "no contradiction"),
    ("resolve", ["P Q"], "P", "no contradiction"),
    ("resolve", ["P Q", "(not P)"], "", "more than one case"),
    ("resolve", ["P", "P"], "", "no contradiction"),
    ("resolve", ["P"], "P x", "made of formulas"),
    ("add_up", [], "", "no contradiction"),
    ("add_up", [], "1", "pairs"),
    ("add_up", [], "1 (le x y) 1 (le y x)", "no contradiction"),
    ("add_up", [], "1 (lt x y) 2 (le y x)", "no contradiction"),
    ("add_up", [], "-1 (le 0 1)", "positive weight"),
    ("add_up", [], "0 (lt 0 1)", "positive weight"),
    ("add_up", [], "(neg 1) (le 0 1)", "positive weight"),
    ("add_up", [], "x (le 0 1) 1 (lt x 0)", "positive weight"),
    ("add_up", [], "P (eq 0 1)", "not a number"),
    ("add_up", [], "1 (not (eq x x))", "not a comparison"),
    ("add_up", [], "1 (eq p q)", "not a comparison"),
    ("add_up", [], "1 (or (lt 0 0) P)", "not a comparison"),
    ("add_up", [], "1 (and (lt 0 x) (le 0 y)) 1 (le (mul x y) 0)", "no contradiction"),
    ("add_up", [], "1 (and (lt 0 1) (eq x x))", "no contradiction"),
    ("add_up", [], "1 (lt (pow (sqrt x) 2) x)", "no contradiction"),
    ("add_up", [], "1 (lt (div (sub x x) (sub x x)) 1)", "no contradiction"),
    ("integer", [], "", "one number"),
    ("integer", [], "P", "one number"),
    ("integer", [], "1/2", "not an integer"),
    ("integer", [], "(div x 2)", "not an integer"),
    ("integer", [], "(div 1 x)", "divides"),
    ("integer", [], "(pow x -1)", "divides"),
    ("integer", [], "(div 1 (add x 1))", "divides"),
    ("enclose", [], "(lt 0 1)", "number of digits"),
    ("enclose", [], "(lt 0 1) x", "number of digits"),
    ("enclose", [], "(lt 0 1) 0", "precision"),
    ("enclose", [], "(lt 0 1) 1000000", "precision"),
    ("enclose", [], "(int 1) 10", "not a comparison"),
    ("enclose", [], "(lt 0 0) 10", "false"),
    ("enclose", [], "(not (le 0 0)) 10", "false"),
    ("enclose", [], "(lt 2.719 (exp 1)) 10", "false"),
    ("enclose", [], "(lt 2.718 (exp 1)) 2", "overlap"),
    ("enclose", [], "(le (mul (sqrt 2) (sqrt 2)) 2) 50", "overlap"),
    ("enclose", [], "(le x x) 10", "numbers alone"),
    ("enclose", [], "(eq (div 1 0) 0) 10", "division by 0"),
    ("enclose", [], "(le (mul 0 (ln 0)) 0) 10", "logarithm"),
    ("enclose", [], "(le 0 (sqrt -1)) 10", "negative"),
    ("measure", [], "", "distribution"),
    ("measure", [], "A 1", "distribution"),
    ("measure", [], "D 1 1", "pairs"),
    ("measure", [], "D P", "does not take"),
    ("measure", [], "D 0 A 1", "does not take"),
    ("measure", [], "D 0 1 (lambda u real (le u 0))", "does not take"),
    ("measure", [], "D 0 1 (lambda u point 1)", "does not take"),
    ("enclose_box", [], "(lt x 3) 5 0 x", "ranges"),
    ("enclose_box", [], "(eq x x) 5 0 x 1", "not an inequality"),
    ("enclose_box", [], "(lt x 3) 5 1 x 0", "a range"),
    ("enclose_box", [], "(lt x 3) 5 0 x y", "a range"),
    ("enclose_box", [], "(lt x 1) 5 0 x 1", "overlap"),
    ("enclose_box", [], "(lt x 0) 5 1 x 2", "false"),
    ("enclose_box", [], "(le (div 1 x) 1) 5 -1 x 1", "overlap"),
    ("enclose_box", [], "(lt y 3) 5 0 x 1", "numbers alone"),
    ("increasing", [], "A (le x y)", "real function"),
    ("increasing", [], "f (eq x y)", "not compared"),
    ("increasing", [], "f (le x y)", "no derivative"),
    ("increasing", [], "(lambda u real (floor u)) (le x y)", "no derivative"),
    ("increasing", [], "(lambda u real (mass D (lambda w point (le u 0)))) (le x y)", "no derivative"),
    ("z3", [], "(lt 0 0)", "no such rule"),
    ("square", [], "", "do not fit"),
    ("definition", [], "", "one defined constant"),
    ("definition", [], "x", "one defined constant"),
    ("definition", [], "(abs x)", "one defined constant"),
    ("definition", [], "one one", "one defined constant"),
    ("square", [], "P", "do not fit"),
    ("leibniz", [], "A p x", "do not fit"),
]


@pytest.mark.parametrize(("rule", "premises", "given", "clause"), ACCEPTED)
def test_good_evidence_gives_its_clause(rule, premises, given, clause):
    assert apply_rule(rule, [terms(premise) for premise in premises], terms(given)) == terms(clause)


@pytest.mark.parametrize(("rule", "premises", "given", "cause"), REJECTED)
def test_bad_evidence_is_rejected(rule, premises, given, cause):
    premises, given = [terms(premise) for premise in premises], terms(given)
    with pytest.raises(Rejected, match=cause):
        apply_rule(rule, premises, given)


def test_each_rule_is_in_both_tables():
    assert set(RULES) <= {row[0] for row in ACCEPTED} & {row[0] for row in REJECTED}


@pytest.mark.parametrize("rule", [*RULES, "square"])
def test_no_rule_takes_a_bound_variable_without_its_binder(rule):
    with pytest.raises(Rejected, match="without its binder"):
        apply_rule(rule, [terms("(le x x)")], [term("x"), bound(0, REAL)])


def test_an_axiom_cannot_capture_the_sample():
    region = term("(lambda u point (not (drawn S u)))")
    missed = apply_rule("miss", [], [term("D"), term("m"), region])[-1].args[0]
    assert variable("S", term("S").type) in missed.free


def test_every_axiom_is_a_closed_clause_under_a_name_of_its_own():
    for name in SECTIONS:
        variables, clause = axiom(name)
        assert name not in RULES
        assert all(literal.type == BOOL and literal.free <= set(variables) for literal in clause), name


SQUARE = Step("square", (), terms("x"))


def test_a_theorem_lists_its_axioms():
    theorem = accept(term("(le 0 (mul x x))"), [Step("measure", (), terms("D 1")), SQUARE], proof_of_lemma)
    assert (theorem.axioms, theorem.rests_on) == (["square"], ["measure"])


@pytest.mark.parametrize(
    ("statement", "steps", "cause"),
    [
        ("(lt 0 0)", [], "do not end"),
        ("(lt 0 (mul x x))", [SQUARE], "do not end"),
        ("(le 0 (mul x x))", [SQUARE, Step("square", (), terms("y"))], "do not end"),
        ("(eq x y)", [Step("trichotomy", (), terms("x y"))], "do not end"),
        ("(le 0 (mul (ln x) (ln x)))", [Step("square", (), terms("(ln x)"))], "do not end"),
        ("x", [SQUARE], "not a formula"),
        ("(lt 0 0)", [Step("resolve", (0,), terms("(lt 0 0)"))], "earlier step"),
        ("(lt 0 0)", [Step("resolve", (1,), terms("(lt 0 0)")), SQUARE], "earlier step"),
        ("(le 0 (mul x x))", [SQUARE, Step("resolve", (-1,), terms("(le 0 (mul x x))"))], "earlier step"),
    ],
)
def test_steps_that_do_not_prove_the_statement_are_rejected(statement, steps, cause):
    with pytest.raises(Rejected, match=cause):
        accept(term(statement), steps)


def test_no_side_condition_is_an_assert():
    for path in Path(kernel.__file__).parent.glob("*.py"):
        assert not any(isinstance(node, ast.Assert) for node in ast.walk(ast.parse(path.read_text()))), path


def test_the_tables_pass_when_python_drops_asserts():
    command = [sys.executable, "-O", "-m", "pytest", __file__, "-k", "not python_drops", "-p", "no:cacheprovider"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
