"""The interpreter only guides the search, but a search that it misleads finds nothing."""

from collections import Counter
from random import Random

from pacproof.refute.assignments import Assignment
from pacproof.refute.guide import truth
from pacproof.refute.interpreter import Interpreter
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
