"""The step that undoes a binomial tail whose other arguments are known numbers: a search for where it crosses."""

from fractions import Fraction

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.inequalities import Inequality, ordered
from pacproof.bounds.premises import Move, Premises
from pacproof.bounds.scales import DECADE, decimal_at
from pacproof.bounds.symbolic import Unsolved, to_term
from pacproof.kernel.enclosures import MAX_SUMMANDS
from pacproof.kernel.terms import ONE, ZERO, Term, make, negate, number
from pacproof.logic.deduction import discharge
from pacproof.logic.shapes import le

_FILE = "rules/binomial_tail.pac"
_MOST_TRIALS = 10**30
_LEAST_CHANCE = -100 * DECADE  # the place of 1e-100
_TRIALS, _CHANCE, _COUNT = range(3)


def invert_tail(by: Premises, goal: Inequality, enough: bool) -> Move:
    """It falls with the trials and with the chance, and grows with the count."""
    tail, level = to_term(goal.left), to_term(goal.right)
    (place, *others) = [place for place, arg in enumerate(tail.args) if arg.free]
    if others or level.free:
        raise Unsolved("a binomial tail is undone only where all its other names are given as numbers")
    argument, calculator = tail.args[place], Calculator(40)

    def arguments(value: Term) -> list[Term]:
        return [value if at == place else arg for at, arg in enumerate(tail.args)]

    def met(value: Term) -> Term:
        return ordered(make("binomial_tail", *arguments(value)), level, goal.below, goal.strict)

    def value_of(step: int) -> Term:
        return number(step if place != _CHANCE else decimal_at(step) if step > _LEAST_CHANCE else 0)

    grows = goal.below != (place == _COUNT)  # whether larger values meet the goal

    def is_past(step: int) -> tuple[bool, Fraction]:
        return calculator.holds(met(value_of(step))) == grows, Fraction(0)

    first, last = (_LEAST_CHANCE, 0) if place == _CHANCE else (0, 1)
    while place != _CHANCE and not is_past(last)[0] and last < (MAX_SUMMANDS if place == _COUNT else _MOST_TRIALS):
        last *= 2
    if place == _CHANCE:
        by.need(le(ZERO, argument))
        by.need(le(argument, ONE))
    if is_past(first)[0]:
        start = value_of(first)
        by.need(le(start, argument))
        _compare(by, arguments(start), arguments(argument), place)
        by.need(met(start) if grows else negate(met(start)))
        return Move([[]] if grows else [], "the tail is past the level from the start")
    if not is_past(last)[0]:
        raise Unsolved("the binomial tail does not cross that level")
    step = first_holding(is_past, first, last)
    before, after = value_of(step - 1), value_of(step)
    for low, high in (argument, before), (after, argument):
        _compare(by, arguments(low), arguments(high), place)
    by.need(negate(met(before)) if grows else met(before))
    by.need(met(after) if grows else negate(met(after)))
    reason = "find where the tail crosses"
    if place != _CHANCE:
        by.cite("solving_in_integers", n=argument, k=before)
        return Move([[le(after, argument) if grows else le(argument, before)]], reason)
    end = after if grows == enough else before
    return Move([[ordered(argument, end, not grows, not enough)]], f"{reason}, to 6 digits", exact=False)


def _compare(by: Premises, low: list[Term], high: list[Term], place: int) -> None:
    """The tails are in order wherever their arguments at this place are."""
    (m, q, j), (n, p, k) = (low, high) if place == _COUNT else (high, low)
    guard = le(low[place], high[place])
    inner = Premises(by.provisos, [*by.context, guard])
    inner.cite("tails_compared", _FILE, m=m, q=q, j=j, n=n, p=p, k=k)
    result, proof = inner.facts.popitem()
    by.facts[make("implies", guard, result)] = discharge([guard], result, proof)
