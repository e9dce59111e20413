"""However a certificate is changed, it never has a false statement proved, nor a true one refuted."""

import copy
import json
import random

import pytest

from pacproof.certificates.writing import refutation_text
from pacproof.errors import InputError
from pacproof.evaluator.models import Model
from pacproof.evidence.tables import Tables, read_terms
from pacproof.kernel.axioms import SECTIONS
from pacproof.kernel.derivations import Step, replay
from pacproof.kernel.rules import RULES
from pacproof.kernel.signature import SIGNATURE
from pacproof.refute.guide import guided
from tests.certificates.handmade import add_term, frozen, row_of, square, steps_by, verified
from tests.kernel.notation import term, terms
from tests.kernel.rule_fuzzer import Fuzzer


def rejected(fields):
    result = verified(fields)
    assert (result.verdict, result.ok, result.statement) == ("rejected", False, "")
    return result.reason


def forged(statement, *steps):
    tables = Tables()
    rows = [[step.rule, list(step.premises), list(map(tables.term, step.terms))] for step in steps]
    return square() | {"statement": tables.term(term(statement)), "steps": rows} | tables.to_json()


def restate(fields, change):
    """Point the certificate at another statement, and leave its steps alone."""
    _, given, claim = fields["terms"][fields["statement"]]
    fields["statement"] = add_term(fields, "implies", *change(given, claim))


def test_the_statement_strengthened():
    fields = frozen("rectangles")
    half = add_term(fields, "div", row_of(fields, "var", "delta", 0), add_term(fields, "num", "2"))
    restate(fields, lambda given, claim: (given, add_term(fields, "le", fields["terms"][claim][1], half)))
    assert "do not end in the statement" in rejected(fields)


def test_the_statement_strengthened_in_the_steps_too():
    fields = frozen("enough_draws")
    fields["terms"][row_of(fields, "num", "176")][1] = "175"
    assert "no contradiction" in rejected(fields)


def test_an_assumption_dropped():
    fields = frozen("rectangles")
    restate(fields, lambda given, claim: (add_term(fields, *fields["terms"][given][:-1]), claim))
    assert "do not end in the statement" in rejected(fields)


def test_a_weight_negated():
    fields = frozen("enough_draws")
    given = steps_by(fields, "add_up")[0][2]
    given[::2] = [add_term(fields, "num", "-" + fields["terms"][weight][1]) for weight in given[::2]]
    assert "positive weight" in rejected(fields)


@pytest.mark.parametrize("premise", [0, 1, -1])
def test_a_step_that_cites_itself_or_a_later_one(premise):
    absurd = terms("(lt 0 0)")
    fields = forged("(lt 0 0)", Step("resolve", (premise,), absurd), Step("resolve", (0,), absurd))
    assert "not an earlier step" in rejected(fields)


def test_an_invented_axiom():
    assert "no such rule or axiom" in rejected(forged("(lt 0 0)", Step("obvious", (), terms("(lt 0 0)"))))


def test_an_enclosure_narrowed():
    fields = frozen("enough_draws")
    _, _, bound = fields["terms"][steps_by(fields, "enclose")[0][2][0]]
    fields["terms"][bound][1] = "43820266/10000000"  # ln(80) is 4.38202663...
    assert "(enclose): it is false" in rejected(fields)


def test_a_case_left_out():
    fields = frozen("two_cases")
    cases = next(row for row in fields["terms"] if row[0] == "or")
    cases.append(row_of(fields, "lt", row_of(fields, "num", "0"), row_of(fields, "var", "y", 0)))  # x may now be 0
    assert "connective" in rejected(fields)

    fields = frozen("rectangles")
    steps_by(fields, "resolve")[-1][1].pop()
    assert "no contradiction" in rejected(fields)


def test_a_witness_name_reused():
    """A witness is `choose` of its own property, so that of another property cannot take its name."""
    above, below = "(lambda u real (lt 0 u))", "(lambda u real (lt u 0))"
    witness = f"(choose {above})"
    steps = [
        Step("enclose", (), terms("(lt 0 1) 1")),
        Step("enclose", (), terms("(lt -1 0) 1")),
        Step("exists.instance", (), terms(f"{above} 1")),
        Step("exists.instance", (), terms(f"{below} -1")),
        Step("exists.witness", (), terms(above)),
        Step("exists.witness", (), terms(below)),
        Step("add_up", (), terms(f"1 (lt 0 {witness}) 1 (lt {witness} 0)")),
        Step("resolve", tuple(range(7)), terms("(lt 0 0)")),
    ]
    assert rejected(forged("(lt 0 0)", *steps)).startswith("step 7 (resolve)")
    renamed = Step("substitute", (5,), terms(f"(choose {below}) {witness}"))
    assert rejected(forged("(lt 0 0)", *steps[:7], renamed)).startswith("step 7 (substitute)")


def test_the_sample_captured_in_a_region():
    """S always misses the points that it did not draw, however light they are."""
    region = "(lambda u point (not (drawn S u)))"
    event = f"(lambda {{0}} (sample point) (not (exists w point (and (drawn {{0}} w) (app {region} w)))))"
    law = f"(eq (mass (draws D m) {event}) (pow (sub 1 (mass D {region})) m))"
    step = Step("miss", (), terms(f"D m {region}"))
    assert replay([step])[0][-1] is term(law.format("other"))
    closing = Step("resolve", (0,), terms("(not (int m)) (not (le 0 m)) " + law.format("S")))
    assert rejected(forged(law.format("S"), step, closing)).startswith("step 1 (resolve)")

    fields = frozen("region_is_missed")
    drawn = next(place for place, row in enumerate(fields["terms"]) if row[0] == "drawn")
    steps_by(fields, "miss")[0][2][2] = add_term(fields, "lambda", fields["types"].index(["point"]), drawn)
    assert "without its binder" in rejected(fields)


@pytest.mark.parametrize(
    ("masses", "cause"),
    [(["1/2", "1/3"], "add up to 1"), (["3/2", "-1/2"], "negative"), (["0", "1"], "defined and false")],
)
def test_masses_that_are_wrong(masses, cause):
    fields = frozen("one_draw_finds_it")
    for entry, mass in zip(fields["counterexample"]["distribution"], masses, strict=True):
        entry["mass"] = mass
    assert cause in rejected(fields)


@pytest.mark.parametrize(
    ("statement", "x"),
    [("(le x x)", "1"), ("(implies (lt 0 x) (le 0 x))", "-1"), ("(eq (div x x) 1)", "0"), ("(lt (ln x) x)", "-1")],
)
def test_values_that_leave_the_statement_true_or_undefined(statement, x):
    fields = json.loads(refutation_text("forged", term(statement), Model({})))
    assert "defined and false" in rejected(fields | {"counterexample": {"values": {"x": x}}})


WORDS = [*SIGNATURE, *RULES, *SECTIONS, "and", "or", "num", "var", "bound", "lambda", "real", "point", "bool"]
SWAPS = {"le": "lt", "lt": "le", "and": "or", "or": "and", "add": "sub", "sub": "add", "mul": "div", "div": "mul"}
NUMERALS = ["0", "1", "2", "3", "-1", "1/2", "-1/2", "175", "1/3"]


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, list | dict):
            yield from places(child)


def tampered(original, rng):
    fields = copy.deepcopy(original)
    for _ in range(rng.choice([1, 1, 2, 3])):
        node, key = rng.choice(list(places(fields)))
        value = node[key]
        if rng.random() < 0.1:
            node[key] = rng.choice([None, True, 0.5, -1, "", [], {}, [[]], {"": 1}])
        elif isinstance(value, int):
            node[key] = rng.choice([value - 1, value + 1, rng.randint(0, abs(value))])
        elif isinstance(value, str):
            node[key] = SWAPS.get(value) or rng.choice(NUMERALS if value[-1:].isdigit() else [*WORDS, "x", "y"])
        elif isinstance(value, list) and value:
            rng.choice([value.pop, value.reverse, lambda value=value: value.append(copy.deepcopy(value[0]))])()
    return fields


def accepted_variants(name, count):
    """Anything but a verdict or an `InputError` fails the test."""
    rng, original = random.Random(name), frozen(name)
    for _ in range(count):
        fields = tampered(original, rng)
        try:
            result = verified(fields)
        except InputError:
            continue
        if result.ok:
            yield fields, result


@pytest.mark.parametrize("name", ["enough_draws", "two_cases", "whole_steps", "region_is_missed"])
def test_what_is_still_proved_after_random_changes_is_true_in_random_models(name):
    fuzzer, statements = (
        Fuzzer(seed=0),
        {read_terms(fields)[fields["statement"]] for fields, _ in accepted_variants(name, 700)},
    )
    assert len(statements) > 1
    for statement in sorted(statements, key=lambda statement: statement.key):
        names = sorted(statement.free, key=lambda name: name.key)
        for _ in range(100):
            model = Model({name: fuzzer.value(name.type, 2) for name in names}, 2)
            assert guided(model).decide(statement) is not False, statement


@pytest.mark.parametrize(
    ("name", "key", "true", "false"), [("enough_draws", "steps", "176", "175"), ("cited_twice", "lemmas", "3", "4")]
)
def test_no_random_change_to_the_steps_rescues_a_false_statement(name, key, true, false):
    rng, fields = random.Random(0), frozen(name)
    fields["terms"][row_of(fields, "num", true)][1] = false
    verdicts = []
    for _ in range(1500):
        try:
            verdicts.append(verified(fields | {key: tampered(fields[key], rng)}).verdict)
        except InputError:
            continue
    assert set(verdicts) == {"rejected"}
    assert len(verdicts) > 500


@pytest.mark.parametrize("name", ["square_grows", "one_draw_finds_it", "box_is_the_target", "class_is_small"])
def test_what_is_still_refuted_after_random_changes_has_a_counterexample_that_verifies_as_printed(name):
    variants = list(accepted_variants(name, 400))
    assert variants
    for fields, result in variants:
        assert verified(fields | {"counterexample": result.counterexample}).verdict == "refuted"


def test_a_witness_with_the_name_of_a_variable_is_not_printed_as_its_value():
    fields = json.loads(refutation_text("t", term("(or (A p) (exists G (set real) (not (eq G G))))"), Model({})))
    values = {"sets": {"A": []}, "others": {"p": ["0"]}}
    assert verified(fields | {"counterexample": values}).verdict == "refuted"
    values["others"]["A"] = [["0"]]  # a set of reals, which is printed where the set of points was
    assert "defined and false" in rejected(fields | {"counterexample": values})


def test_no_random_counterexample_refutes_a_proved_statement():
    rng, fields = random.Random(0), frozen("region_is_missed")
    del fields["steps"]
    counterexample = frozen("one_draw_finds_it")["counterexample"]
    reasons = [
        rejected(fields | {"verdict": "refuted", "counterexample": tampered(counterexample, rng)}) for _ in range(500)
    ]
    assert sum("defined and false" in reason for reason in reasons) > 50
