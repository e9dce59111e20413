"""pacproof, Z3, cvc5 and SymPy on the same inequality steps, in one run.

    python benchmarks/peers.py [STEPS.jsonl] [--rows] [--save FILE] [--peers-from FILE]

Each gets each true or false row for 2 s of one core's time, in a process that is then ended. Imports are not timed.
pacproof is timed with no cache from the text to the kernel's verdict, definedness included; a solver from its SMT-LIB
text to its answer, and `sat` counts as an answer unchecked. The rows that both sides settle are then timed again, tool
after tool in new processes, and the least time counts. Exits with 1 if a target is missed or pacproof is ever wrong.
"""

import argparse
import json
import multiprocessing
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from peer_solvers import PEERS, Question

import pacproof
from pacproof.language.reading import read_claim

STEPS = Path(__file__).parent.parent / "tests" / "cases" / "steps.jsonl"
SECONDS = 2
ROUNDS = 7
LEAST_RATIO_SETTLED, MOST_RATIO_TIME = 2, 3

Row = dict[str, Any]
# Between them these load every module that a tool imports late.
WARM_UP = [
    {"claim": claim, "assume": ["0 < z < 1"], "ints": []}
    for claim in (
        "z^2 < z",
        "z^3 > z",
        "z^2*exp(z) < 3*z",
        "sqrt(z) < ln(z + 1)",
        "ln(1 + z) >= z - z^2/2 + z^3/3 - z^4/4",
    )
]


class Outcome(NamedTuple):
    answer: bool | None
    seconds: float


def question(tool: str, row: Row) -> Question:
    step = row["claim"], row["assume"], row["ints"]
    if tool in PEERS:
        return PEERS[tool](read_claim(*step))
    return lambda: {"proved": True, "refuted": False}.get(pacproof.prove(*step, cache=False).verdict)


def timed(tool: str, row: Row) -> Outcome:
    ask, answer = question(tool, row), None
    # The signal's default action ends the process, even inside a solver.
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    start = time.thread_time()  # while that timer runs, the clock of the process moves only in ticks
    with suppress(*[Exception] if tool in PEERS else []):  # a peer says "not implemented" in many ways
        answer = ask()
    signal.setitimer(signal.ITIMER_PROF, 0)
    return Outcome(answer, time.thread_time() - start)


def work(tool: str, rows: list[Row], results: Connection) -> None:
    for row in WARM_UP if tool not in PEERS else WARM_UP[:2]:
        timed(tool, row)
    for row in rows:
        results.send(timed(tool, row))


def run(tool: str, rows: list[Row]) -> list[Outcome]:
    """One process takes row after row, and another takes over when it is ended."""
    context, outcomes = multiprocessing.get_context("fork"), []
    while len(outcomes) < len(rows):
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=work, args=(tool, rows[len(outcomes) :], sender))
        process.start()
        sender.close()
        with suppress(EOFError):
            while True:
                outcomes.append(receiver.recv())
        process.join()
        if process.exitcode:
            outcomes.append(Outcome(None, SECONDS))
    return outcomes


def time_again(rows: list[Row], outcomes: dict[str, list[Outcome]]) -> None:
    """The first pass takes minutes, over which the speed of a shared machine drifts."""
    settled = {tool: {i for i, one in enumerate(found) if one.answer is not None} for tool, found in outcomes.items()}
    common = settled["pacproof"] & set().union(*(settled[peer] for peer in PEERS))
    times = defaultdict(list)
    for _, tool in product(range(ROUNDS), outcomes):
        places = sorted(common & settled[tool])
        for i, outcome in zip(places, run(tool, [rows[i] for i in places]), strict=True):
            times[tool, i].append(outcome.seconds)
    for (tool, i), seconds in times.items():
        outcomes[tool][i] = outcomes[tool][i]._replace(seconds=min(seconds))


def report(rows: list[Row], outcomes: dict[str, list[Outcome]], each_row: bool) -> bool:
    def answered(tool: str, rightly: bool) -> set[int]:
        return {i for i, row in enumerate(rows) if outcomes[tool][i].answer is ((row["truth"] == "true") == rightly)}

    def line(name: str, right: set[int], wrong: set[int]) -> None:
        counts = [sum(kinds[i] == kind for i in right) for kind in dict.fromkeys(kinds)]
        print(f"{name:16}" + "".join(f"{count:9}" for count in [*counts, len(right), len(wrong)]))

    kinds = [row.get("tier", row["truth"]) for row in rows]
    print(" " * 16 + "".join(f"{heading:>9}" for heading in [*dict.fromkeys(kinds), "right", "wrong"]))
    line("rows", set(range(len(rows))), set())
    right, wrong = ({tool: answered(tool, rightly) for tool in outcomes} for rightly in (True, False))
    for tool in outcomes:
        line(tool, right[tool], wrong[tool])
    theirs, ours = set().union(*(right[peer] for peer in PEERS)), right["pacproof"]
    line("peers together", theirs, set().union(*(wrong[peer] for peer in PEERS)))

    own = {i: outcomes["pacproof"][i].seconds for i in sorted(ours & theirs)}
    best = {i: min(outcomes[peer][i].seconds for peer in PEERS if i in right[peer]) for i in own}
    for i, row in enumerate(rows) if each_row else ():
        peer = f"{1000 * best[i]:8.1f} ms" if i in best else ""
        remark = "" if i in ours else "not settled"
        print(f"{row['id']:14}{remark:12}{1000 * outcomes['pacproof'][i].seconds:8.1f} ms{peer}")

    def compare(name: str, seconds: Callable[[int], float], common: set[int]) -> float:
        mine, other = median(own[i] for i in common), median(map(seconds, common))
        times = f"{1000 * mine:.1f} ms against {1000 * other:.1f} ms"
        print(f"median on {len(common)} rows: {times} for {name}, {mine / other:.1f} x")
        return mine / other

    settled = len(ours) / max(len(theirs), 1)
    print(f"\nrows settled: {settled:.1f} x the peers together (target: at least {LEAST_RATIO_SETTLED})")
    for peer in PEERS:
        if common := ours & right[peer]:
            compare(peer, lambda i, peer=peer: outcomes[peer][i].seconds, common)
    slowness = compare("the fastest peer on each", best.__getitem__, set(own)) if own else 0
    print(f"(target: at most {MOST_RATIO_TIME} x the fastest peer)")
    return settled >= LEAST_RATIO_SETTLED and slowness <= MOST_RATIO_TIME and not wrong["pacproof"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("steps", nargs="?", type=Path, default=STEPS)
    parser.add_argument("--rows", action="store_true", help="show each row's times")
    parser.add_argument("--save", type=Path, help="write the outcomes to this file")
    parser.add_argument("--peers-from", type=Path, help="take the peers' outcomes from a saved run: for tuning")
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.steps.read_text().splitlines()]
    rows = [row for row in rows if row["truth"] in ("true", "false")]
    saved = json.loads(options.peers_from.read_text()) if options.peers_from else {}
    outcomes = {peer: [Outcome(*entry) for entry in saved[peer]] for peer in PEERS if peer in saved}
    for tool in [tool for tool in [*PEERS, "pacproof"] if tool not in outcomes]:
        outcomes[tool] = run(tool, rows)
        print(f"{tool} ran for {sum(outcome.seconds for outcome in outcomes[tool]):.0f} s", file=sys.stderr)
        if options.save:  # after each tool, as the peers take minutes
            options.save.write_text(json.dumps(outcomes))
    time_again(rows, outcomes)
    return 0 if report(rows, outcomes, options.rows) else 1


if __name__ == "__main__":
    sys.exit(main())
