"""A lemma is not taken without its proof, and a definition adds only a name."""

import subprocess
import sys

import pytest

import pacproof
from pacproof.checking import library
from pacproof.evidence import shipped
from pacproof.evidence.shipped import proof_of_lemma
from pacproof.kernel import axioms
from pacproof.kernel.axioms import DEFINITIONS, LEMMAS, SECTIONS, axiom, is_stated_by, read_term
from pacproof.kernel.definitions import equation
from pacproof.kernel.derivations import Step, accept
from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import apply_rule
from pacproof.kernel.signature import read_lists
from pacproof.kernel.terms import bound, parts
from pacproof.kernel.types import REAL
from pacproof.kernel.work import limited
from tests.kernel.notation import term, terms
from tests.shortcuts import check_text

SQUARE = term("(le 0 (mul x x))"), [Step("square", (), terms("x"))]


def test_few_laws_are_assumed():
    assumed = [SECTIONS[name] for name in SECTIONS.keys() - LEMMAS]
    assert len(assumed) <= 39 and assumed.count("probability") <= 9


@pytest.mark.parametrize("name", sorted(LEMMAS))
def test_each_lemma_is_proved_from_others(name):
    pending, seen = [proof_of_lemma(name)], set()
    while pending:
        if (theorem := pending.pop()) not in seen:
            seen.add(theorem)
            assert name not in theorem.uses
            pending += [*theorem.lemmas.values(), *(step.cited for step in theorem.steps if step.cited)]


def test_a_lemma_stands_for_what_its_proof_uses():
    assert "independence" in proof_of_lemma("miss").rests_on
    steps = [Step("miss", (), terms("D m A")), *SQUARE[1]]
    theorem = accept(SQUARE[0], steps, proof_of_lemma)
    assert (theorem.axioms, theorem.rests_on) == (["miss", "square"], ["miss"])


def square_with(step):
    proof = proof_of_lemma("square")
    return accept(proof.statement, [*proof.steps[:-1], step, proof.steps[-1]], proof_of_lemma)


@pytest.mark.parametrize(
    ("proof", "cause"),
    [
        (lambda: None, "has no proof"),
        (lambda: proof_of_lemma("inverse"), "has no proof"),
        (lambda: type("Theorem", (), dict(vars(proof_of_lemma("square"))))(), "has no proof"),
        (lambda: square_with(Step("measure", (), terms("D 1"))), "does not speak of"),
        (lambda: square_with(Step("reflexivity", (), terms("(lambda G (set real) (choose G))"))), "uses choice"),
    ],
)
def test_a_lemma_needs_a_proof_of_its_own_statement(proof, cause):
    with pytest.raises(Rejected, match=cause):
        accept(*SQUARE, lambda _: proof())


@pytest.mark.parametrize(
    ("mean", "is_the_law"),
    [
        ("(expect D f)", True),
        ("(expect D (lambda p T (f p)))", True),
        ("(expect D (lambda p T (g p)))", False),
        ("(expect D (lambda p T 0))", False),
        ("(expect D g)", False),
        ("(mass D A)", False),
    ],
)
def test_a_statement_may_differ_from_the_law_only_by_a_wrapper(mean, is_the_law):
    given = "(and (bounded f) (bounded g) (eq (mass D A) 1) (forall p T (implies (A p) (le (f p) (g p)))))"
    (source,) = read_lists(f"(implies {given} (le {mean} (expect D g)))")
    statement = read_term(source, {name.data: name for name in axiom("expect.monotone").variables})
    assert is_stated_by("expect.monotone", statement) == is_the_law


def test_only_the_lemmas_that_are_used_are_replayed():
    code = """
import pacproof
from pacproof.evidence.shipped import SHIPPED
assert pacproof.prove("x < x + 1").theorem and not SHIPPED._theorems
assert pacproof.prove("x <= abs(x)").theorem
assert [address.name for address in SHIPPED._theorems] == ["abs"], SHIPPED._theorems
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_lemma_is_replayed_at_no_cost_to_the_certificate(monkeypatch):
    monkeypatch.setattr(shipped, "SHIPPED", shipped.Evidence(shipped.SHIPPED.folder))
    with limited(1):
        assert proof_of_lemma("int.gap")


def test_a_lemma_that_lost_its_evidence_is_searched(monkeypatch, tmp_path):
    for module in (shipped, library):
        monkeypatch.setattr(module, "SHIPPED", shipped.Evidence(tmp_path))
    monkeypatch.setattr(library, "_kept", {})
    (result,) = check_text("theorem t fix x : real show x <= abs(x)").theorems
    assert result.verdict == "proved" and "abs" in result.theorem.lemmas
    assert pacproof.prove("x <= abs(x)").verdict == "proved"


def test_a_law_cannot_be_its_own_proof(monkeypatch, tmp_path):
    (tmp_path / "laws").mkdir()
    (path := tmp_path / "laws" / "logic.pac").write_text(
        "lemma t fix x : real show x <= abs(x) proof have x <= abs(x) by abs(a = x) qed"
    )
    assert pacproof.check(path).theorems[0].verdict == "proved"
    monkeypatch.setattr(library, "LIBRARY", tmp_path)
    assert pacproof.check(path).theorems[0].verdict == "unproved"


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_definition_is_an_equation_for_its_operator(name):
    variables, (formula,) = axiom(name)
    assert (f"{formula.args[0].op}.definition", formula.args[0].args) == (name, variables)


def test_a_definition_unfolds_one_level():
    assert apply_rule("abs.definition", [], terms("(abs x)")) == terms(
        "(eq (abs (abs x)) (ite (le 0 (abs x)) (abs x) (neg (abs x))))"
    )
    assert "abs" in {part.op for part in parts(axiom("bounded.definition").clause[0])}


@pytest.mark.parametrize(
    ("parameters", "body", "cause"),
    [
        ("x x", term("x"), "distinct variables"),
        ("x 1", term("x"), "distinct variables"),
        ("x y", term("z"), "no parameter"),
        ("x y", bound(0, REAL), "no parameter"),
        ("x y", term("(add (min x y) 1)"), "recursive"),
        ("x y", term("(max x y)"), "recursive"),
        ("x y", term("(choose b real (lt x b))"), "may not choose"),
        ("x y", term("(ite (forall a T (forall b T (eq a b))) x y)"), "a type"),
        ("x y", term("(lt x y)"), "does not take"),
    ],
)
def test_a_bad_definition_is_rejected(parameters, body, cause):
    with pytest.raises(Rejected, match=cause):
        equation("min", terms(parameters), body, ["max"])


def test_a_definition_cannot_use_a_later_one(monkeypatch):
    monkeypatch.setitem(axioms.OPERATORS["abs"].clauses, "is", ["max", "a", ["neg", "a"]])
    monkeypatch.setattr(axioms, "_clause_at", axioms._clause_at.__wrapped__)
    with pytest.raises(Rejected, match="recursive"):
        axiom.__wrapped__("abs.definition")


@pytest.mark.parametrize(("rule", "given"), [("exp.definition", "x"), ("abs.definition", "P"), ("min.definition", "x")])
def test_only_a_defined_operator_unfolds(rule, given):
    with pytest.raises(Rejected):
        apply_rule(rule, [], terms(given))
