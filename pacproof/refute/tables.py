"""Functions written so that every value shown is one that they take."""

from collections import Counter

from pacproof.evaluator.models import Model, Table, Value, order
from pacproof.kernel.types import Type

MAX_SPELLED_OUT = 4  # arguments
_MAX_COMPARED = 64


def _tidied(value: Value, type_: Type, model: Model) -> Value:
    if isinstance(value, frozenset):
        return frozenset(_tidied(member, type_.args[0], model) for member in value)
    if not isinstance(value, Table):
        return value
    results = {_tidied(x, value.domain, model): _tidied(y, type_.args[1], model) for x, y in reversed(value.entries)}
    default, count = _tidied(value.default, type_.args[1], model), model.count(value.domain)
    universe = model.universe(value.domain) if count <= _MAX_COMPARED else None
    if universe and set(results) <= set(universe):
        results = {x: results.get(x, default) for x in universe}
        ((default, _),) = Counter(results.values()).most_common(1)
    is_whole = len(results) == count <= MAX_SPELLED_OUT and len(set(results.values())) > 1
    listed = sorted((x for x in results if is_whole or results[x] != default), key=order)
    return Table(value.domain, tuple((x, results[x]) for x in listed), default)


def tidied(model: Model) -> Model:
    """The same functions. One with few arguments lists them all; any other lists where it differs from its default."""
    return Model({name: _tidied(value, name.type, model) for name, value in model.values.items()}, model.size)
