"""`pacproof fuzz`: property-test a learner."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from textwrap import indent

from pacproof.learners.estimator import name_of
from pacproof.learners.fuzzing import CLASSES, EXAMPLES, PROPERTIES, FuzzReport, Outcome, fuzz
from pacproof.learners.loading import load_learner
from pacproof.learners.pac import FALSE_ALARM, TooOften
from pacproof.learners.replay import runs_of
from pacproof.learners.sampling import ROWS
from pacproof.numerals import write_number

_SHOWN_ROWS = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "learner",
        nargs="?",
        metavar="MODULE:NAME",
        help="a class with fit(X, y) and predict(X); MODULE may be in the current folder (default: the shipped one)",
    )
    parser.add_argument("--class", dest="concept_class", choices=CLASSES, required=True, help="what it learns")
    parser.add_argument("--dim", type=int, metavar="N", help="coordinates of a point (default: 2; conjunction: 4)")
    parser.add_argument(
        "--properties",
        action="append",
        metavar="A,B",
        help=f"the promises to test (default: all): {', '.join(PROPERTIES)}",
    )
    parser.add_argument("--rows", type=int, metavar="N", help=f"the most rows of a sample (default: {ROWS})")
    parser.add_argument(
        "--range", nargs=2, metavar=("LO", "HI"), help="of the coordinates (default: all finite floats)"
    )
    parser.add_argument(
        "--eps", "--epsilon", "--ε", default="0.1", metavar="E", help="pac: the error allowed (default: 0.1)"
    )
    parser.add_argument(
        "--delta", "--δ", default="0.05", metavar="D", help="pac: how often it may be exceeded (default: 0.05)"
    )
    parser.add_argument(
        "--examples", type=int, default=EXAMPLES, metavar="N", help=f"samples a property (default: {EXAMPLES})"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed tries other samples")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    address = arguments.learner
    if address is None:
        address = f"pacproof.learners:{name_of(CLASSES[arguments.concept_class].learner)}"
    # What the learner prints must not mix with the report.
    with redirect_stdout(sys.stderr):
        report = fuzz(
            load_learner(address),
            arguments.concept_class,
            dim=arguments.dim,
            examples=arguments.examples,
            seed=arguments.seed,
            address=address,
            properties=arguments.properties and ",".join(arguments.properties),
            rows=arguments.rows,
            range=arguments.range,
            eps=arguments.eps,
            delta=arguments.delta,
        )
    print(json.dumps(report.to_json(), indent=2) if arguments.json else _describe(report))
    return 0 if report.ok else 1


def _describe(report: FuzzReport) -> str:
    within = f", coordinates from {report.range.low:.15g} to {report.range.high:.15g}" if report.range else ""
    lines = [f"{report.learner}, class {report.concept_class}, dim {report.dim}, seed {report.seed}{within}"]
    lines += [f"  {outcome.name:<22}{_status(outcome)}" for outcome in report.outcomes]
    lines += [f"  {name:<22}left out: {reason}" for name, reason in report.left_out.items()]
    if promise := report.promise:
        eps, delta = write_number(promise.eps), write_number(promise.delta)
        lines += [
            f"pac: m = {promise.m} is certified for eps = {eps} and delta = {delta}, by {promise.rests_on}.",
            f"     The chance of a false alarm is at most 1 in {1 / FALSE_ALARM:,.0f}.",
        ]
    failures = [_describe_failure(outcome, report) for outcome in report.outcomes if outcome.violation]
    if report.ok:
        closing = "No fault found. This is a test, not a proof."
    elif failures:
        closing = f"{len(failures)} of {len(report.outcomes)} properties failed."
        if len(report.outcomes) + len(report.left_out) == len(PROPERTIES):
            closing += " To test only what your learner promises, give --properties."
    else:
        closing = "The test failed, as the learner crashed. To see how, add `runs` to --properties."
    return "\n\n".join(["\n".join(lines), *failures, closing])


def _status(outcome: Outcome) -> str:
    if outcome.status == "passed":
        return f"passed on {outcome.examples} samples" + (f"; crashed on {outcome.crashes}" if outcome.crashes else "")
    if outcome.status == "failed":
        return "FAILED, only with extreme floats" if outcome.extreme else "FAILED"
    return f"skipped: {outcome.reason}"


def _describe_failure(outcome: Outcome, report: FuzzReport) -> str:
    found = outcome.violation
    assert found and outcome.code
    lines = [f"{outcome.name}: {found.reason}", f"  target  {found.sample.target}"]
    if isinstance(found, TooOften):
        points, weights = found.law.points.astype(found.law.target.dtype).tolist(), found.law.weights
        lines += _listed(
            "law",
            [f"{point} with mass {mass:.4g}" for point, mass in zip(points, weights / weights.sum(), strict=True)],
            "atoms",
        )
    else:
        rows = [
            f"{point} labelled {label}" for point, label in zip(found.sample.X.tolist(), found.sample.y, strict=True)
        ]
        lines += _listed("sample", [row + f", {count} times" * (count > 1) for row, count in runs_of(rows)], "lines")
    if outcome.extreme:
        advice = "" if report.range else " If your data have none, give --range LO HI."
        lines.append(f"  This needs extreme floats: {outcome.extreme}.{advice}")
    if outcome.repeats > 1:
        lines.append("  It fails only at times, whatever the seed: the learner has a generator or a state of its own.")
    return "\n".join([*lines, "  As a test:\n", indent(outcome.code.rstrip(), "    ")])


def _listed(title: str, entries: list[str], noun: str) -> list[str]:
    if len(entries) > _SHOWN_ROWS + 1:
        entries = [*entries[:_SHOWN_ROWS], f"and {len(entries) - _SHOWN_ROWS} more {noun}, which the test has"]
    return [f"  {'' if place else title:<8}{entry}" for place, entry in enumerate(entries)]
