"""A model as JSON, in the form that `evaluator/model_json.py` reads."""

from fractions import Fraction
from math import inf
from typing import Any

from pacproof.evaluator.model_json import SINGLE, key_of
from pacproof.evaluator.models import Distribution, Model, Sample, Table, Value, order
from pacproof.kernel.types import BOOL, REAL, VARIABLES, Type, dimension
from pacproof.notation.printing import show_number
from pacproof.refute.witnesses import mentioned


def _written(value: Value, type_: Type) -> Any:
    if type_ == REAL or type_ in VARIABLES:
        return [show_number(Fraction(value))]
    if type_.name == "pair":
        first, second = map(_written, value, type_.args)
        return first + second if dimension(type_) else [first, second]
    if isinstance(value, Distribution):
        return [{"point": _written(point, type_.args[0]), "mass": show_number(mass)} for point, mass in value.masses]
    if isinstance(value, Table):
        entries = [list(map(_written, entry, type_.args)) for entry in value.entries]
        return {"entries": entries, "default": _written(value.default, type_.args[1])}
    if type_ == BOOL:
        return value
    members = value.draws if isinstance(value, Sample) else sorted(value, key=order)
    return [_written(member, type_.args[0]) for member in members]


def model_to_json(model: Model) -> dict[str, Any]:
    data: dict[str, Any] = {"values": {}}
    size = 1
    for name, value in model.values.items():
        key = key_of(name.type)
        if key == "distribution" and key not in data:
            space, masses = name.type.args[0], dict.fromkeys(dict(value.masses), Fraction(0))
            for point, mass in value.masses:
                masses[point] += mass
            # A reader takes the number of atoms for the size of the space, unless it is told.
            size = 0 if space.args and model.count(space) < inf else size
            # Numbers that are no points have the type of the line's points too.
            used = _points_on_the_line(model) if space == REAL else mentioned(model)[space]
            points = range(size := model.size) if space in VARIABLES else sorted({*masses, *used}, key=order)
            data[key] = _written(Distribution(tuple((p, masses.get(p, Fraction(0))) for p in points)), name.type)
        elif key == "sample" and key not in data:
            data[key] = _written(value, name.type)
        elif key == "values":
            data[key][name.data] = show_number(value)
        else:
            data.setdefault("others" if key in SINGLE else key, {})[name.data] = _written(value, name.type)
    return data if size == model.size else data | {"points": model.size}


def _points_on_the_line(model: Model) -> list[Value]:
    return mentioned(Model({name: value for name, value in model.values.items() if name.type != REAL}))[REAL]
