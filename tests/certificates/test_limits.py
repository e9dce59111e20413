"""What is no certificate, or is past a limit, is refused with its cause, in a process that has at most 1 GB."""

import json
import subprocess
import sys

import pytest

from pacproof.certificates.format import MAX_BYTES
from pacproof.certificates.verifying import verify_bytes
from pacproof.errors import InputError
from tests.certificates.handmade import add_term, square, verified

X = 1  # the row of the variable in `square`


def changed(**fields):
    return json.dumps(square() | fields).encode()


def with_term(*row):
    return changed(terms=[*square()["terms"], list(row)])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe{}", "not JSON"),
        (b"[]", "not a pacproof certificate"),
        (b'{"format": 1, "format": 2}', "key twice"),
        (changed(version=4), "version 4"),
        (changed(version=3, lemmas=[]), "exactly the keys"),
        (changed(version=2), "exactly the keys"),
        (changed(lemmas=[]), "exactly the keys"),
        (changed(version=2, lemmas={}), "is a list"),
        (changed(version=2, lemmas=[[]]), "lemma 0: a lemma has exactly the keys"),
        (changed(steps=[["cite", 0]]), "earlier row"),
        (changed(version=True), "no version"),
        (changed(verdict="unproved"), "verdict"),
        (changed(verdict="refuted"), "exactly the keys"),
        (changed(axioms={"mine": "0 < 0"}), "exactly the keys"),
        (changed(name="../outside"), "identifier"),
        (changed(name="a\nproved"), "identifier"),
        (changed(statement=-1), "earlier row"),
        (changed(statement=3.0), "earlier row"),
        (changed(terms={}), "is a list"),
        (changed(types=[["sample", 0]]), "row 0 of types"),
        (changed(steps=[["square", [True], [X]]]), "row 0 of steps"),
        (changed(steps=[["square\x1b[2J", [], [X]]]), "starts with a name"),
        (with_term("neg", 4), "row 4 of terms: a reference"),
        (with_term("num", 1), "form of a num"),
        (with_term("num", "1/0"), "written as"),
        (with_term("num", "1e999999999"), "written as"),
        (with_term("bound", 0.0, 0), "form of a bound"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_certificate_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        verify_bytes(data)


def test_a_certificate_cut_short_anywhere_is_refused():
    data = changed()
    assert verify_bytes(data).ok
    for end in range(len(data)):
        with pytest.raises(InputError, match="cut short"):
            verify_bytes(data[:end])


@pytest.mark.parametrize(("row", "cause"), [(["var", "0 < 0 or x", 0], "plain name"), (["var", "x", 1], "one name")])
def test_a_statement_must_print_with_one_reading(row, cause):
    fields = square()
    fields["types"].append(["bool"])
    name = add_term(fields, *row)
    fields["statement"] = add_term(fields, "or", fields["statement"], add_term(fields, "eq", name, name))
    assert cause in verified(fields).reason


def tower(times, grow, use=None):
    fields, top = square(), X
    for _ in range(times):
        top = grow(fields, top)
    if use:
        use(fields, top)
    return json.dumps(fields).encode()


def normalize(fields, top):
    fields["steps"].insert(0, ["integer", [], [top]])


def state(fields, top):
    fields["statement"] = add_term(fields, "eq", top, top)


def sixteenth_power(fields, top):
    return add_term(fields, "pow", top, add_term(fields, "num", "16"))


def doubling_function():
    """Each row doubles the number of distinct parts, and adds little to their depth."""
    fields = square()
    argument = add_term(fields, "bound", 0, 0)
    sides = [add_term(fields, op, argument) for op in ("exp", "neg")]
    function = add_term(fields, "lambda", 0, add_term(fields, "add", *sides))
    for _ in range(60):
        values = [add_term(fields, "app", function, side) for side in sides]
        function = add_term(fields, "lambda", 0, add_term(fields, "add", *values))
    return json.dumps(fields).encode()


def enclosure(digits):
    fields = square()
    claim = add_term(fields, "lt", 0, add_term(fields, "ln", add_term(fields, "num", "3")))
    fields["steps"].insert(0, ["enclose", [], [claim, add_term(fields, "num", str(digits))]])
    return json.dumps(fields).encode()


PAST_A_LIMIT = {
    "size": (lambda: changed() + b" " * MAX_BYTES, "at most 8,000,000 bytes"),
    "json_depth": (lambda: b"[" * 1_000_000, "nested too deeply"),
    "json_integer": (lambda: b"9" * 1_000_000, "18 digits"),
    "term_depth": (lambda: tower(5000, lambda f, top: add_term(f, "neg", top)), "300 deep"),
    "type_size": (lambda: tower(99, lambda f, top: add_term(f, "pair", top, top)), "1000 parts"),
    "numeral": (lambda: with_term("num", "9" * 1_000_000), "40,000 digits"),
    "exponent": (lambda: tower(99, sixteenth_power, normalize), "exponent above"),
    "precision": (lambda: enclosure(10**9), "3000 digits"),
    "statement": (lambda: tower(99, lambda f, top: add_term(f, "add", top, top), state), "too long to print"),
    "reduction": (doubling_function, "units of work"),
}


def test_each_limit_is_named_within_one_gigabyte(tmp_path):
    resource = pytest.importorskip("resource")
    for name, (make, _) in PAST_A_LIMIT.items():
        (tmp_path / f"{name}.cert.json").write_bytes(make())
    run = subprocess.run(
        [sys.executable, "-m", "pacproof", "verify", tmp_path],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
    )
    assert (run.returncode, run.stdout) == (2, "")
    for line, name in zip(run.stderr.splitlines(), sorted(PAST_A_LIMIT), strict=True):
        assert f"{name}.cert.json" in line
        assert PAST_A_LIMIT[name][1] in line
