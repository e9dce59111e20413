"""A counterexample as a figure."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from pacproof.evaluator.evaluation import Evaluator, Exhausted
from pacproof.evaluator.models import Distribution, Model, Sample, Value, is_set, order
from pacproof.kernel.errors import Rejected, TooLarge
from pacproof.kernel.terms import Term
from pacproof.kernel.types import REAL, VARIABLES, Type, dimension
from pacproof.notation.printing import show_number
from pacproof.refute.guide import guided
from pacproof.refute.witnesses import mentioned
from pacproof.render.pictures import Cells, Dots, Figure, Pair, Scene
from pacproof.render.regions import cells, sides
from pacproof.render.sides import comparison_chart, parts_of, plottable

_MAX_PANELS = 6
_WORK = 200_000
# The heaviest atom fits in its ring, and that in its square. The lightest can still be seen.
_LEAST_AREA, _ATOM_AREA, _RING_AREA, _SQUARE_AREA = 0.15, 8, 15, 22
_UNKNOWN = (Rejected, TooLarge, Exhausted, RecursionError, OverflowError)


def _coordinates(point: Value) -> list[Value]:
    return [point[0], *_coordinates(point[1])] if isinstance(point, tuple) else [point]


def figure(model: Model, statement: Term, names: Mapping[Term, str]) -> Figure | None:
    """Atoms where the model has points, else the two sides of a comparison, else the numbers on a line."""
    spaces = [n.type.args[0] for n in model.values if n.type.name in ("distribution", "sample") or is_set(n.type)]
    with suppress(*_UNKNOWN):
        for space in spaces:
            if (space in VARIABLES or dimension(space)) and (drawn := _atoms_figure(model, space, statement, names)):
                return drawn
    if chart := comparison_chart(model, statement):
        return Figure("The two sides of the comparison. The other names keep their values.", [chart])
    numbers: dict[float, list[str]] = {}
    for name, value in model.values.items():
        if name.type == REAL and (place := plottable(value)) is not None:
            numbers.setdefault(place, []).append(name.data)
    dots = Dots([(x, 0) for x in numbers], "red", notes=["\n".join(here) for here in numbers.values()])
    return Figure("The values, on a line.", [Scene("The counterexample", [dots], ("", ""))]) if numbers else None


def _atoms_figure(model: Model, space: Type, statement: Term, names: Mapping[Term, str]) -> Figure | None:
    spatial = Model({name: value for name, value in model.values.items() if name.type != REAL}, model.size)
    points = model.universe(space) or sorted(mentioned(spatial).get(space, []), key=order)
    if not points:
        return None
    own = [value for name, value in model.values.items() if name.type.args == (space,)]
    masses: defaultdict[Value, Fraction] = defaultdict(Fraction)
    for point, mass in next((value.masses for value in own if isinstance(value, Distribution)), ()):
        masses[point] += mass
    draws = next((value.seen for value in own if isinstance(value, Sample)), ())
    dim = dimension(space)
    places: dict[Value, Pair] = {p: [*map(float, _coordinates(p)), 0][:2] for p in points}
    # Points that differ only past the second coordinate share a place, and so a note.
    notes: dict[tuple[float, ...], list[str]] = {}
    weights: defaultdict[tuple[float, ...], Fraction] = defaultdict(Fraction)
    for p in points:
        notes.setdefault(tuple(places[p]), []).append(show_number(masses[p]) if masses else "")
        weights[tuple(places[p])] += masses.get(p, 0)
    atoms, others = [here for here in notes if weights[here]], [here for here in notes if not weights[here]]
    heaviest, texts = max(weights.values()), {here: "\n".join(lines) for here, lines in notes.items()}
    areas = [max(_LEAST_AREA, _ATOM_AREA * float(weights[here] / heaviest)) for here in atoms]
    common = [
        Dots(atoms, "black", "atom, with its mass", sizes=areas, notes=[texts[here] for here in atoms]),
        Dots(others, "grey", "point of mass 0", "cross") if masses else Dots(others, "black", "point"),
        Dots([places[p] for p in draws], "red", "drawn", "ring", [_RING_AREA] * len(draws)),
    ]
    axes = ("point", "") if not dim else ("x", "") if dim == 1 else ("p[1]", "p[2]")
    bare = Scene("The counterexample", common, axes, whole_x=not dim)

    evaluator = guided(model, _WORK)
    sets = list(_sets(model, space, statement, names, evaluator))[:_MAX_PANELS]
    ticks = _ticks(points, [term for _, term, _ in sets if term], evaluator, dim) if dim in (1, 2) else []
    window = tuple((float(min(axis)), float(max(axis))) for axis in ticks)
    panels = []
    for name, term, members in sets:
        with suppress(*_UNKNOWN):
            inside = [p for p in points if evaluator.call(members, p)]
            shade = cells(term, evaluator, ticks) if term and ticks else []
            shapes: list[Cells | Dots] = [Cells(shade, name)] if shade else []
            shapes.append(
                Dots([places[p] for p in inside], "blue", f"in {name}", "square", [_SQUARE_AREA] * len(inside))
            )
            weight = f": mass {show_number(Fraction(sum(masses[p] for p in inside)))}" if masses else ""
            panels.append(replace(bare, title=name + weight, shapes=[*shapes, *common], window=window))
    caption = "The points of the counterexample" + ", in each set" * bool(panels) + "."
    caption += " An atom's area shows its mass." * bool(masses)
    return Figure(caption + " The first two coordinates are shown." * ((dim or 1) > 2), panels or [bare])


def _sets(
    model: Model, space: Type, statement: Term, names: Mapping[Term, str], evaluator: Evaluator
) -> Iterator[tuple[str, Term | None, Value]]:
    """The name, term and value of each set of points. A `let` is written out in the statement, so all are tried."""
    used = set(parts_of(statement))
    fixed = {name: name.data for name in model.values if name in used}
    for term, name in (fixed | dict(names)).items():
        if is_set(term.type) and term.free <= model.values.keys():
            if term.type.args[0] == space:
                with suppress(*_UNKNOWN):
                    yield name, term, evaluator.value(term)
            elif term in fixed and term.type.args[0].args[:1] == (space,) and is_set(term.type.args[0]):
                for count, member in enumerate(sorted(model.values[term], key=order), 1):
                    yield f"set {count} of {name}", None, member


def _ticks(points: Sequence[Value], regions: Sequence[Term], evaluator: Evaluator, dim: int) -> list[set[Fraction]]:
    """For each axis, where a point or the side of a set lies, and the two ends of a window around them."""
    ticks = [set(axis) for axis in zip(*map(_coordinates, points), strict=True)]
    for region in regions:
        with suppress(*_UNKNOWN):
            for axis, found in zip(ticks, sides(region, evaluator, dim) or (), strict=False):
                axis |= found
    margins = [(max(axis) - min(axis)) / 4 or 1 for axis in ticks]
    return [axis | {min(axis) - margin, max(axis) + margin} for axis, margin in zip(ticks, margins, strict=True)]
