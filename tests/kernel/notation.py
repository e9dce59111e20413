"""Terms for tests, written as in axioms.txt, over a fixed stock of variables."""

from pacproof.kernel.axioms import read_term
from pacproof.kernel.signature import read_lists, read_type
from pacproof.kernel.terms import ONE, defined, variable

_DECLARED = """
    (real x y z m) (bool P Q R) (point p q) ((set point) A B) ((set (set point)) H) ((fun real real) f)
    ((distribution point) D) ((sample point) S) (T t) ((set T) C) ((pair real (pair real real)) v)
"""
SCOPE = {name: variable(name, read_type(type_)) for type_, *names in read_lists(_DECLARED) for name in names}
SCOPE["one"] = defined("one", 0, ONE)


def terms(text):
    return tuple(read_term(source, SCOPE) for source in read_lists(text))


def term(text):
    (only,) = terms(text)
    return only
