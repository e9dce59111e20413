"""The interpreter only guides the local search, but a search that it misleads finds nothing."""

from collections import Counter
from random import Random

from pacproof.refute import search
from pacproof.refute.assignments import Assignment
from pacproof.refute.guide import truth
from pacproof.refute.interpreter import Interpreter
from pacproof.refute.wording import Wording
from tests.evaluator.statements import Statements


def test_values_and_margins_agree_with_the_exact_evaluator():
    random, tally = Random(0), Counter()
    for _ in range(400):
        formula, assignment = Statements(random, finite=True).formula(random.randint(1, 3)), Assignment(random)
        assignment.reset(random.randint(1, 2))
        for name in sorted(formula.free, key=lambda name: name.key):
            assignment.put(name, (), assignment.moved(assignment.fresh(name.type), name.type))
        interpreter = Interpreter(assignment)
        outcome = interpreter.run(interpreter.code(formula), (), None)
        margin = interpreter.run(interpreter.margin(formula, is_relative=True), (), None)
        if None not in (outcome, margin, exact := truth(formula, assignment.model())):
            assert outcome == (margin > 0) == exact, (formula, assignment.values)
            tally[exact] += 1
    assert min(tally[True], tally[False]) > 100


def test_what_annealing_finds_at_any_types_is_shrunk_confirmed_and_explained(monkeypatch):
    monkeypatch.setattr(search, "_ANNEALING_WORK", 60_000)
    monkeypatch.setattr(search, "_SHRINKING_WORK", 8000)
    random, found = Random(0), 0
    for _ in range(150):
        statements = Statements(random, finite=False)
        hypotheses = [statements.formula(random.randint(0, 2)) for _ in range(random.randrange(3))]
        attempt = search.Search(statements.formula(random.randint(1, 3)), hypotheses, (), Wording({}))
        if model := next(attempt._annealing(attempt._problems[0], search._ANNEALING_WORK), None):
            assert (counterexample := attempt.minimised(model))
            assert attempt.explanation(counterexample).startswith(("With ", "Computed exactly"))
            found += 1
    assert found > 50
