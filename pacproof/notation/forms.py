"""Recognises the forms that the language writes out, so that they can be printed as they were written."""

from pacproof.kernel.terms import ONE, ZERO, Term, abstract, binder, bound, make, parts, shift, variable
from pacproof.kernel.types import REAL, fun
from pacproof.kernel.work import spend

VECTOR = fun(REAL, REAL)
_DIMENSION_AT = {"has_dimension": 1, "dot": 0, "norm": 0, "coordinate": 0}


def replaced(term: Term, old: Term, new: Term) -> Term:
    """With `new` for each `old`, which has a variable, and no bound one whose lambda is outside it."""
    done = {old: new}

    def visit(part: Term) -> Term:
        if part not in done and old.free <= part.free and part.args:
            spend(len(part.args))
            args = [visit(arg) for arg in part.args]
            done[part] = binder(part.data, *args) if part.op == "lambda" else make(part.op, *args)
        return done.get(part, part)

    return visit(term)


def set_of(name: Term, condition: Term) -> Term:
    """`{p : p in A}` is A itself."""
    is_named = condition.op == "app" and condition.args[1] is name and name not in condition.args[0].free
    return condition.args[0] if is_named else abstract(name, condition)


def range_ends(members: Term) -> tuple[Term, Term] | None:
    """a and b, if the set is `a..b`."""
    if members.op != "lambda" or (body := members.args[0]).op != "and":
        return None
    if [part.op for part in body.args] != ["int", "le", "le"]:
        return None
    (first,), (low, second), (third, high) = (part.args for part in body.args)
    is_range = first is second is third is bound(0, REAL) and first not in low.loose | high.loose
    return (shift(low, -1), shift(high, -1)) if is_range else None


def hit_region(places: Term) -> tuple[Term, Term] | None:
    """S and A, if the size of this set is `hits(S, A)`."""
    if places.op != "lambda" or places.reach or (body := places.args[0]).op != "and" or len(body.args) != 2:
        return None
    ends = range_ends(binder(places.data, body.args[0]))
    if not ends or ends[0] is not ONE or ends[1].op != "length":
        return None
    (draws,) = ends[1].args
    place, point = variable("#place", REAL), variable("#point", draws.type.args[0])
    test = replaced(make("app", places, place).args[1], make("at", draws, place), point)
    if place in test.free:
        return None
    return draws, set_of(point, test)


def is_by_parts(function: Term) -> bool:
    """Whether a function of a pair mentions only its two parts."""
    whole = variable("#pair", function.type.args[0])
    rebuilt = make("pair", make("first", whole), make("second", whole))
    return make("app", function, rebuilt) is make("app", function, whole)


def is_combination(value: Term, place: Term) -> bool:
    """Whether it is the coordinate at this place of vectors that are added, scaled, averaged or chosen from."""
    seen, pending = {value}, [value]
    while pending:
        spend(2)
        part = pending.pop()
        fixed = [place not in arg.free for arg in part.args]
        if part is ZERO or (part.op == "app" and fixed[0] and part.args[1] is place):
            continue
        if part.op in ("add", "sub", "neg"):
            vectors = part.args
        elif part.op in ("mul", "div") and fixed[1] and (not fixed[0] or part.args[0] is ZERO):
            vectors = part.args[:1]
        elif part.op in ("mul", "ite") and fixed[0]:
            vectors = part.args[1:]
        elif part.op in ("sum", "average", "expect") and fixed[0] and part.args[1].op == "lambda":
            vectors = part.args[1].args
        else:
            return False
        pending += set(vectors) - seen
        seen.update(vectors)
    return True


def dimensions(term: Term) -> tuple[set[Term], set[Term]]:
    """The dimensions of its vectors, and those among them that it states by `in real^d`."""
    found = {(part.op, part.args[_DIMENSION_AT[part.op]]) for part in parts(term) if part.op in _DIMENSION_AT}
    return {size for _, size in found}, {size for op, size in found if op == "has_dimension" and is_symbolic(size)}


def is_symbolic(size: Term) -> bool:
    """With a numeral, `real^2` is a set of tuples."""
    return size.op != "num" or size is ZERO
