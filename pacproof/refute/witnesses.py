"""The values that a model mentions, which are the first to try as witnesses."""

from collections.abc import Iterator

from pacproof.evaluator.models import Distribution, Model, Sample, Table, Value, order
from pacproof.kernel.types import Type
from pacproof.kernel.work import spend


def _parts(value: Value, type_: Type, of_tables: bool) -> Iterator[tuple[Value, Type]]:
    spend(1)
    yield value, type_
    if isinstance(value, Distribution):
        members = [point for point, _ in value.masses]
    elif isinstance(value, frozenset):
        members = sorted(value, key=order)
    elif isinstance(value, Table) and of_tables:
        members = [argument for argument, _ in value.entries]
        for result in [*(result for _, result in value.entries), value.default]:
            yield from _parts(result, type_.args[1], of_tables)
    else:
        members = list(value.seen) if isinstance(value, Sample) else []
    for member in members:
        yield from _parts(member, type_.args[0], of_tables)


def mentioned(model: Model, of_tables: bool = False) -> dict[Type, list[Value]]:
    """The values of the variables, and their members, by type; with `of_tables`, also what functions list."""
    found: dict[Type, dict[Value, None]] = {}
    for name, value in model.values.items():
        for part, type_ in _parts(value, name.type, of_tables):
            found.setdefault(type_, {})[part] = None
    return {type_: list(parts) for type_, parts in found.items()}
