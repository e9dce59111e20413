"""Rewrites an inequality, step by step, into cases that are made of bounds on the unknown."""

from pacproof.bounds import finishing
from pacproof.bounds.chains import Branch, Chain, TooLong
from pacproof.bounds.domains import domain_of, simplify_domain
from pacproof.bounds.inequalities import Inequality, bound_on, opposite
from pacproof.bounds.linear import follows
from pacproof.bounds.moves import next_move
from pacproof.bounds.premises import Move, Premises, Restrict, Split
from pacproof.bounds.provisos import Provisos
from pacproof.bounds.relaxations import Aim
from pacproof.bounds.symbolic import Unsolved
from pacproof.kernel.terms import Term, conjunction, negate
from pacproof.notation.printing import show

_LARGE = 1e5


def solve(goal: Term, provisos: Provisos, aim: Aim) -> Chain:
    """Raises `Unsolved` if it comes to nothing."""
    chain = Chain(provisos, Branch((goal,), domain_of(goal, provisos)), aim)
    chain.each(simplify_domain)
    while chain.each(_advance) or chain.each(finishing.tidy) or chain.each(finishing.reveal):
        pass
    while chain.each(finishing.trim) or chain.each(finishing.merge):
        pass
    if aim.textbook:
        chain.each(finishing.keep_if_last)
    chain.each(finishing.join)
    if not chain.exact and (not chain.cases if aim.enough else () in chain.cases):
        raise Unsolved("the usual relaxations lose too much here")
    return chain


def _advance(chain: Chain, branch: Branch) -> None:
    """One step on each formula that needs one, for as long as the branch stays one."""
    for formula in branch.shown:
        if bound_on(chain.name, formula) or chain.name not in formula.free or formula.op == "int":
            continue
        new = _step(chain, branch, formula)
        if len(new) != 1:
            for other in new:
                finishing.drop_if_empty(chain, other)
            return
        branch = new[0]


def _step(chain: Chain, branch: Branch, formula: Term) -> list[Branch]:
    by, aim = chain.premises(branch, formula), chain.aim
    try:
        return _apply(chain, branch, formula, by, next_move(by, formula, aim))
    except TooLong:
        raise
    except (Split, Restrict, Unsolved) as obstacle:
        if (settled := _settle(chain, branch, formula)) is not None:
            return settled
        if isinstance(obstacle, Unsolved):
            return _give_up(chain, branch, formula, obstacle)
        guard, is_split = obstacle.args[0], isinstance(obstacle, Split)
    given = [*by.given, formula]
    if follows(guard, given) or follows(opposite(guard), given) or not (is_split or aim.enough):
        return _give_up(chain, branch, formula, Unsolved(f"a step needs {show(guard)}"))
    if is_split and not aim.textbook:
        new = [branch.showing(case) for case in (opposite(guard), guard)]
        chain.replace([branch], new, {}, "take cases")
    else:
        new = [branch._replace(hidden=(guard, *branch.hidden))]
        chain.replace([branch], new, {}, "", exact=False)
    return new


def _apply(chain: Chain, branch: Branch, formula: Term, by: Premises, move: Move) -> list[Branch]:
    """What the step's own facts settle is left out at once."""
    cases = [[part.formula if isinstance(part, Inequality) else part for part in case] for case in move.cases]
    if sum(map(len, cases)) > 1:
        given = [*by.facts, *by.given]
        cases = [case for case in cases if not follows(negate(conjunction(case)), given)]
        cases = [[part for part in case if not follows(part, given)] for case in cases]
    new = [branch.put(formula, case) for case in cases]
    if new == [branch]:
        raise Unsolved(f"{show(chain.name)} stands in several places that cannot be brought together")
    chain.replace([branch], new, by.facts, move.reason, move.exact)
    return new


def _settle(chain: Chain, branch: Branch, formula: Term) -> list[Branch] | None:
    """It may hold everywhere in the branch, or nowhere."""
    by = chain.premises(branch, formula)
    if by.knows(formula):
        new, reason = [branch.without(formula)], "it always holds"
    elif by.knows(opposite(formula)):
        new, reason = [], "it never holds" if len(chain.branches) == 1 else "drop a case that cannot occur"
    else:
        return None
    chain.replace([branch], new, by.facts, reason)
    return new


def _give_up(chain: Chain, branch: Branch, formula: Term, failure: Unsolved) -> list[Branch]:
    """Other cases, or other formulas, may still give part of the answer. One without the large values is no use."""
    if chain.aim.enough:
        samples = chain.provisos.prover.samples.meeting(chain.premises(branch, formula).given)
        is_vital = len(chain.branches) == 1 or any(sample[chain.name] > _LARGE for sample in samples)
    else:
        is_vital = len(branch.shown) == 1
    if is_vital:
        raise failure
    new = [] if chain.aim.enough else [branch.without(formula)]
    chain.replace([branch], new, {}, "leave out what has no closed form", exact=False)
    return new
