"""The API gives the same results in any program, and leaves that program's settings as they were."""

import decimal
import json
import os
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import numpy as np
import pytest

import pacproof
from pacproof import learners, studies
from pacproof.cli import main
from pacproof.kernel import terms
from pacproof.kernel.types import REAL
from pacproof.settings import StackRoom, ignoring_warnings

RECTANGLES = Path(__file__).parent / "cases" / "proofs" / "rectangles.pac"


def python(program, **environment):
    command = [sys.executable, "-c", program]
    ended = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


def test_two_threads_that_make_one_term_get_one_object(monkeypatch):
    both_are_making_it = Barrier(2, timeout=60)
    monkeypatch.setattr(terms, "spend", lambda _: both_are_making_it.wait())
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(terms.variable, ["made twice"] * 2, [REAL] * 2)
    assert first is second


def test_checks_from_four_threads():
    program = f"""
import sys, pacproof
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-5)
limit = sys.getrecursionlimit()
with ThreadPoolExecutor(4) as pool:
    reports = list(pool.map(pacproof.check, [{str(RECTANGLES)!r}] * 8))
print(sum(report.ok for report in reports), sys.getrecursionlimit() - limit)
"""
    assert python(program) == "8 0\n"


def test_room_on_the_stack_lasts_until_the_last_thread_leaves():
    room, usual = StackRoom(500), sys.getrecursionlimit()
    with room:
        with room:
            assert sys.getrecursionlimit() == usual + 500
        assert sys.getrecursionlimit() == usual + 500
    assert sys.getrecursionlimit() == usual
    with room:
        sys.setrecursionlimit(usual + 1)
    assert sys.getrecursionlimit() == usual + 1
    sys.setrecursionlimit(usual)


def test_warnings_come_back_in_whichever_order_threads_leave():
    before, first, second = list(warnings.filters), ignoring_warnings(), ignoring_warnings()
    first.__enter__(), second.__enter__(), first.__exit__(None, None, None)
    with warnings.catch_warnings(record=True) as shown:
        warnings.warn("ignored", stacklevel=1)
    second.__exit__(None, None, None)
    assert (shown, warnings.filters) == ([], before)


RESULTS = """
import pacproof
from pacproof.learners import Atoms, TightestBox, failure_probability
for claim in ("exp(x) <= 1 + x + x^2/3", "ln(3) + x^2 > 1.09", "x/3 > 1e-7", "1e900*x >= x", "x < 1e700", "e < 2"):
    result = pacproof.prove(claim)
    print(result.to_json(), result._repr_html_())
print(pacproof.sample_size("finite", hypotheses="1e700", eps="1e-125", delta="1/3").m % 10**50)
print(pacproof.sample_size("box", dim=2, m=1000, delta=0.05).eps)
print(pacproof.derive("m*eps^2 >= 3", "m", assume="0 < eps < 1", order="1/eps").to_json())
print(failure_probability(TightestBox, Atoms([[0], [1], [2]], ["1/3"] * 3), m=7, eps=0.1).value)
"""
STRICT = """
import decimal, sys
sys.set_int_max_str_digits(640)
for context in (decimal.DefaultContext, decimal.getcontext()):
    context.prec, context.rounding, context.Emin, context.Emax, context.capitals = 1, decimal.ROUND_UP, -1, 1, 0
    context.traps = dict.fromkeys(context.traps, True)
before = repr(decimal.getcontext())
"""


def test_the_callers_settings_for_numbers_change_nothing():
    unchanged = "assert (repr(decimal.getcontext()), sys.get_int_max_str_digits()) == (before, 640)"
    assert python(STRICT + RESULTS + unchanged) == python(RESULTS)


def test_a_refusal_under_a_decimal_trap_is_an_input_error():
    with decimal.localcontext(prec=1, traps=[decimal.Inexact]), pytest.raises(pacproof.InputError, match="limit"):
        pacproof.sample_size("box", dim=2, eps="1e-12345", delta=0.1)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("1e5000*x >= x", "refuted"),
        ("1e-5000*x >= x", "refuted"),
        ("x > 1e10000 implies 2*x > 1e10000 + 1", "proved"),
        ("10^5000*x^2 >= x^2", "proved"),
    ],
)
def test_numbers_longer_than_python_prints(claim, verdict, capsys):
    main(["prove", claim, "--json"])
    assert json.loads(capsys.readouterr().out)["theorems"][0]["verdict"] == verdict
    result = pacproof.prove(claim)
    assert verdict in repr(result)
    assert verdict in result._repr_html_()


def test_a_derived_bound_that_is_too_long_is_not_blamed_on_an_assumption():
    with pytest.raises(pacproof.InputError, match=r"^the bound that was found .* more than 1,000 digits"):
        pacproof.derive("m >= 1e5000*eps", "m")


@pytest.mark.parametrize(
    ("backend", "kept"), [("module://matplotlib_inline.backend_inline", ""), ("inline", ""), ("pdf", "pdf")]
)
def test_a_notebooks_backend_neither_stops_a_figure_nor_is_changed(backend, kept):
    program = f"""
import os, pacproof
assert "<svg" in pacproof.studies.study("atoms", trials=10).to_svg()
import matplotlib
assert not {kept!r} or matplotlib.get_backend() == {kept!r}
print(os.environ["MPLBACKEND"])
"""
    assert python(program, MPLBACKEND=backend) == f"{backend}\n"


CALLS = {
    "check": lambda n: pacproof.check(RECTANGLES.with_name("single_region.pac"), bounded=n(1)).ok,
    "sample_size": lambda n: pacproof.sample_size("box", dim=n(2), m=n(120), delta=0.05).eps,
    "Uniform": lambda n: learners.failure_probability(learners.TightestBox, learners.Uniform(n(2)), m=n(120), eps=0.1),
    "Conjunction": lambda n: learners.Conjunction(n(3), [n(0)], [n(2)]),
    "Polyhedron": lambda n: learners.Polyhedron(n(2), [((n(100), n(1)), n(100))]),
    "strategies": lambda n: learners.strategies.box_samples(n(2), min_size=n(1), max_size=n(127)).is_empty,
    "fuzz": lambda n: json.dumps(learners.fuzz(learners.TightestBox, dim=n(2), examples=n(3), seed=n(1)).to_json()),
    "study_bound": lambda n: json.dumps(studies.study_bound("m >= 9*d", dim=n(2), seed=n(1), trials=n(9)).to_json()),
}


@pytest.mark.parametrize("name", CALLS)
def test_numpy_integers_serve_as_integers(name):
    assert repr(CALLS[name](np.int8)) == repr(CALLS[name](int))


@pytest.mark.parametrize("dim", [2.0, "2", None, 0, -(10**5000)], ids=["float", "text", "none", "zero", "long"])
def test_what_is_no_dimension_is_refused(dim):
    with pytest.raises(pacproof.InputError, match="dim must be a whole number"):
        learners.Uniform(dim)
