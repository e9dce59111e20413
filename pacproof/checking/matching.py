"""Guesses values for a cited theorem's names. Every instance of a theorem is true, so a wrong guess costs only time."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from pacproof.kernel import types
from pacproof.kernel.terms import Term, abstract, binder, bound, make, variable
from pacproof.kernel.types import Type
from pacproof.logic.shapes import subterms

# Parts made of these alone fit too many places to say anything about the names.
_PLAIN = frozenset(["var", "bound", "num", "not", "and", "or", "add", "sub", "mul", "div", "neg", "int"])


def _expanded(term: Term) -> Term:
    """A function as a lambda, so that `A` and `{p : p in A}` compare equal."""
    if term.type.name != "fun" or term.op == "lambda":
        return term
    return binder(term.type.args[0], make("app", term, bound(0, term.type.args[0])))


@dataclass
class Guess:
    """Values for some of the unknowns, and the size of the parts that they make equal."""

    unknowns: Collection[Term]
    values: dict[Term, Term] = field(default_factory=dict)
    types: dict[Type, Type] = field(default_factory=dict)
    score: int = 0

    def extended(self, pattern: Term, target: Term) -> "Guess | None":
        """This guess with the further values that turn the pattern into the target."""
        if pattern.op not in (target.op, "var", "app"):
            return None
        guess = Guess(self.unknowns, dict(self.values), dict(self.types), self.score + pattern.height)
        return guess if guess._match(pattern, target, {}, set()) else None

    def _assign(self, name: Term, value: Term, opened: dict[Term, Term]) -> bool:
        if not value.free.isdisjoint(opened.values()) or not types.match(name.type, value.type, self.types):
            return False
        known = self.values.setdefault(name, value)
        if known.op == "lambda" and _expanded(value) is known:
            self.values[name] = value
        return _expanded(known) is _expanded(value)

    def _match(self, pattern: Term, target: Term, opened: dict[Term, Term], seen: set[tuple[Term, Term]]) -> bool:
        if (pattern, target) in seen:
            return True
        seen.add((pattern, target))
        if pattern in opened:
            return opened[pattern] is target
        if pattern in self.unknowns:
            return self._assign(pattern, target, opened)
        head, arguments = pattern, list[Term]()
        while head.op == "app":
            head, arguments = head.args[0], [*arguments, head.args[1]]
        if head in self.unknowns and all(argument in opened for argument in arguments):
            for argument in arguments:
                target = abstract(opened[argument], target)
            return self._assign(head, target, opened)
        if head in self.values and self.values[head].op == "lambda":
            return True  # what is left of the application has no shape to compare
        if pattern.op == "lambda" and target.type.name == "fun":
            name = f"?bound{len(opened)}"
            left, right = variable(name, pattern.data), variable(name, target.type.args[0])
            return types.match(left.type, right.type, self.types) and self._match(
                make("app", pattern, left), make("app", target, right), opened | {left: right}, seen
            )
        if (pattern.op, pattern.data, len(pattern.args)) != (target.op, target.data, len(target.args)):
            return False
        return all(self._match(*pair, opened, seen) for pair in zip(pattern.args, target.args, strict=True))

    def completed(self, patterns: Iterable[Term], targets: Sequence[Term]) -> "Guess":
        """Extended by each pattern that still has an unknown, at the first target that it fits."""
        guess = self
        for pattern in patterns:
            if any(name in self.unknowns and name not in guess.values for name in pattern.free):
                guess = next(filter(None, (guess.extended(pattern, target) for target in targets)), guess)
        return guess


def closed_parts(*formulas: Term) -> list[Term]:
    return list(dict.fromkeys(part for formula in formulas for part in subterms(formula) if not part.reach))


def telling_parts(formula: Term) -> list[Term]:
    """The parts that are worth matching, the largest first."""
    parts = [part for part in closed_parts(formula) if part.free and part.op not in _PLAIN and part.op != "lambda"]
    return sorted(parts, key=lambda part: -part.height)


def guesses(start: Guess, conclusion: Term, targets: Sequence[Term]) -> list[Guess]:
    """The ways to lay parts of the conclusion over the targets, the best first."""
    patterns = telling_parts(conclusion)
    found: list[Guess] = []
    for pattern in patterns:
        for guess in filter(None, (start.extended(pattern, target) for target in targets)):
            if not any(guess.values.items() <= other.values.items() for other in found):
                found.append(guess.completed(patterns, targets))
    return sorted(found, key=lambda guess: -guess.score)
