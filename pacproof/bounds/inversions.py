"""Steps that undo a binomial tail or kl, where all else is known numbers: by a search for the crossing."""

from fractions import Fraction

from pacproof.bounds.closed import Calculator
from pacproof.bounds.crossing import first_holding
from pacproof.bounds.estimates import truth
from pacproof.bounds.inequalities import Inequality, ordered
from pacproof.bounds.lemmas import SOLVING, lemma_at
from pacproof.bounds.points import holds_at, value_at
from pacproof.bounds.premises import Move, Premises
from pacproof.bounds.scales import DECADE, decimal_at
from pacproof.bounds.symbolic import Unsolved, to_term
from pacproof.kernel.enclosures import MAX_SUMMANDS
from pacproof.kernel.terms import ONE, ZERO, Term, conjunction, make, negate, number
from pacproof.logic.deduction import discharge
from pacproof.logic.shapes import le, lt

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
    _cite_if(by, [le(low[place], high[place])], "tails_compared", _FILE, m=m, q=q, j=j, n=n, p=p, k=k)


def _cite_if(by: Premises, guards: list[Term], name: str, file: str, **values: Term) -> None:
    inner = Premises(by.provisos, [*by.context, *guards])
    inner.cite(name, file, **values)
    result, proof = inner.facts.popitem()
    by.facts[make("implies", conjunction(guards), result)] = discharge(guards, result, proof)


def invert_kl(by: Premises, goal: Inequality, enough: bool) -> Move | None:
    """In its second argument, it grows both ways from the first. None if it has more than that argument open."""
    (p, u), level = to_term(goal.left).args, to_term(goal.right)
    if p.free or level.free or (centre := value_at(p, {})) is None or not by.knows(lt(ZERO, level)):
        return None
    inner = enough == goal.below  # whether the ends are to lie where kl is below the level
    sides = []
    for way in [way for way in (-1, 1) if centre != (way > 0)]:

        def is_past(step: int, way: int = way) -> tuple[bool, Fraction]:
            value = _chance_at(step)
            is_far = way * (value - centre) > 0 and truth(lt(make("kl", p, number(value)), level), {}) is False
            return is_far == (way > 0), Fraction(0)

        step = first_holding(is_past, _LEAST_CHANCE, -_LEAST_CHANCE // 8)
        end = number(_chance_at(step - (inner == (way > 0))))
        value = _kl_written_out(by, p, end)
        if not by.knows(lt(value, level) if inner else lt(level, value)):
            return None
        near, far = (u, end) if inner else (end, u)
        guards = [le(p, near), le(near, far)] if way > 0 else [le(far, near), le(near, p)]
        by.need(le(*(p, end)[::way]))
        _cite_if(by, [guard for guard in guards if guard.free], "solving_kl", SOLVING, p=p, a=near, b=far)
        sides.append(ordered(u, end, (way > 0) == goal.below, not enough))
    by.need(lt(ZERO, u))
    by.need(lt(u, ONE))
    return Move(
        [sides] if goal.below else [[side] for side in sides], "find where kl crosses, to 6 digits", exact=False
    )


def _kl_written_out(by: Premises, p: Term, q: Term) -> Term:
    by.cite("solving_kl_by_value", p=p, q=q)
    cases = lemma_at("solving_kl_by_value", {"p": p, "q": q}).conclusion.args
    guard, equation = next(case.args for case in cases if holds_at(case.args[0], {}))
    by.need(guard)
    return equation.args[1]


def _chance_at(place: int) -> Fraction:
    """The decimals between 0 and 1 in order. Past 0.99, the digits that count are those of the distance to 1."""
    turn = -DECADE // 90
    return decimal_at(place) if place <= turn else 1 - decimal_at(turn - place - 2 * DECADE)
