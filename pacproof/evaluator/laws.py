"""The laws that are built from others, and means under them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pacproof.evaluator.models import Atoms, Sample, Unknown, Value
from pacproof.evaluator.reals import Real, Reals
from pacproof.evaluator.samples import Draws, mean_of_draws


@dataclass(frozen=True)
class Independent:
    """One draw from each law. `joined` makes a pair or a sample of them."""

    laws: tuple[Value, ...]
    joined: Callable[[tuple[Value, ...]], Value] = Sample


def weighted(points: Sequence[Value], weights: Sequence[Real], reals: Reals) -> Atoms:
    signs = [reals.sign(weight, Fraction(0)) for weight in weights]
    if -1 in signs or 1 not in signs:
        raise Unknown("the weights make no law")
    total = reals.total(weights)
    return Atoms(tuple((p, reals.apply("div", w, total)) for p, w, s in zip(points, weights, signs, strict=True) if s))


def mean(law: Value, value: Callable[[Value], Real], reals: Reals) -> Real:
    if isinstance(law, Draws):
        return mean_of_draws(law, value, reals)
    if not isinstance(law, Independent):
        atoms = [(value(point), mass) for point, mass in law.masses if mass != 0]
        return reals.total([mass if v == 1 else reals.apply("mul", v, mass) for v, mass in atoms if v != 0])

    def after(drawn: tuple[Value, ...]) -> Real:
        if len(drawn) == len(law.laws):
            return value(law.joined(drawn))
        return mean(law.laws[len(drawn)], lambda point: after((*drawn, point)), reals)

    return after(())
