"""What the picture of a counterexample says must be so in its model."""

from fractions import Fraction

import pytest

from pacproof.checking.statements import statement
from pacproof.evaluator.models import Distribution, Model, Sample
from pacproof.language.reading import read_claim, read_text
from pacproof.render.drawing import draw
from pacproof.render.pictures import Cells
from pacproof.render.witnesses import figure

HALF = Fraction(1, 2)


def point(*coordinates):
    first, *rest = map(Fraction, coordinates)
    return (first, point(*rest)) if rest else first


def panels(outline, size=1, **given):
    names = [*outline.fixed, *(draw.sample for draw in outline.draws)]
    model = Model({name: given[name.data] for name in names}, size)
    drawn = figure(model, statement(outline), outline.names).panels
    assert "<svg" in draw(drawn)
    return {panel.title: panel for panel in drawn}


def shaded_area(scene):
    boxes = [box for shape in scene.shapes if isinstance(shape, Cells) for box in shape.rectangles]
    return sum((box[2][0] - box[0][0]) * (box[2][1] - box[0][1]) for box in boxes)


def marked(scene, label):
    return [tuple(place) for shape in scene.shapes if shape.label == label for place in getattr(shape, "points", ())]


def test_sets_of_the_plane_are_shaded_only_where_their_shape_is_known():
    (outline,) = read_text("""theorem t
        fix a : real  fix m : nat  fix D : distribution on real^2  draw S ~ D^m
        let c = {p : -a <= p[1] <= 2*a and 0 <= p[2] <= 3}
        let h = box(S inter c)
        let disc = {p : p[1]^2 + p[2]^2 <= 5}
        let hidden = {p : exists t in real: p[1] <= t <= 1/3}
        show D(h xor c) <= D(disc)""").theorems
    atoms = point(0, 0), point(1, 2), point(9, 1)
    law = Distribution(tuple(zip(atoms, (HALF, HALF / 2, HALF / 2), strict=True)))
    found = panels(outline, a=Fraction(2), m=Fraction(3), D=law, S=Sample(atoms))
    areas = {title: shaded_area(scene) for title, scene in found.items()}
    assert areas == {"c: mass 3/4": 18, "h: mass 3/4": 2, "disc: mass 3/4": 0, "hidden: mass 1/2": 0}
    assert marked(found["disc: mass 3/4"], "in disc") == [(0, 0), (1, 2)]


def test_a_class_on_an_arbitrary_space_gets_a_panel_for_each_set():
    (outline,) = read_text("theorem t fix D : distribution fix H : finite class show forall g in H: D(g) = 1").theorems
    law = Distribution(((0, Fraction(1, 3)), (2, Fraction(2, 3))))
    found = panels(outline, 3, D=law, H=frozenset([frozenset([0, 1]), frozenset()]))
    assert list(found) == ["set 1 of H: mass 0", "set 2 of H: mass 1/3"]
    scene = found["set 1 of H: mass 0"]
    ((light, heavy),) = [shape.sizes for shape in scene.shapes if shape.label == "atom, with its mass"]
    assert heavy == 2 * light and marked(scene, "point of mass 0") == [(1, 0)]


@pytest.mark.parametrize("dim", [1, 3])
def test_other_dimensions(dim):
    (outline,) = read_text(f"theorem t fix D : distribution on real^{dim} show D({{p : p[1] < 0}}) = 1").theorems
    (scene,) = panels(outline, D=Distribution(((point(*range(4, 4 + dim)), Fraction(1)),))).values()
    assert marked(scene, "atom, with its mass") == [(4, 0 if dim == 1 else 5)]


def test_numbers_get_a_chart_of_the_comparison_that_breaks():
    (chart,) = panels(read_claim("x < 5 and ln(x - 1) > x", ["x > 1"]), x=Fraction(2)).values()
    line, logarithm = chart.series
    assert (line.label, logarithm.label) == ("x", "ln(x - 1)")
    assert logarithm.y[logarithm.x.index(2)] == 0 and logarithm.y[0] != logarithm.y[0]


def test_numbers_that_no_comparison_explains_stand_on_a_line():
    (scene,) = panels(read_claim("x in int"), x=HALF).values()
    assert marked(scene, "") == [(0.5, 0)]


@pytest.mark.parametrize("power", [400, -400])
def test_a_number_that_no_float_holds_gets_no_figure(power):
    outline = read_claim("x < 0")
    model = Model({outline.fixed[0]: Fraction(10) ** power})
    assert figure(model, statement(outline), {}) is None
