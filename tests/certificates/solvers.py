"""A second opinion on an SMT-LIB script."""

import atexit
import json
import signal
import subprocess
import sys
from functools import cache

import cvc5

# No one method is quick on all polynomial problems. Each is tried for some seconds of processor time.
COVERINGS, INCREMENTAL = {"nl-ext": "none"}, {"nl-ext": "full", "nl-cov": "false"}
ATTEMPTS = [({}, 0.3), (COVERINGS, 2), (INCREMENTAL, 6), ({"learned-rewrite": "true"}, 5)]
ATTEMPTS += [(COVERINGS, 10), (INCREMENTAL, 20), ({}, 120)]


def cvc5_answer(script):
    if "(set-logic QF_LRA)" in script:
        return _answer(script, {})
    for options, seconds in ATTEMPTS:
        if not (reply := _answer_within(seconds, script, options)).startswith("unknown"):
            return reply
    return "unknown"


@cache
def _server():
    """One small process takes script after script. To fork the tests' large one costs more than cvc5 does."""
    server = subprocess.Popen(
        [sys.executable, "-P", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
    atexit.register(server.kill)
    return server


def _answer_within(seconds, script, options):
    print(json.dumps([seconds, script, options]), file=_server().stdin, flush=True)
    if reply := _server().stdout.readline():
        return json.loads(reply)
    _server().communicate()
    _server.cache_clear()
    return "unknown"


def _answer(script, options):
    manager = cvc5.TermManager()
    solver, symbols = cvc5.Solver(manager), cvc5.SymbolManager(manager)
    for option in options.items():
        solver.setOption(*option)
    parser = cvc5.InputParser(solver, symbols)
    unmarked = script.replace("(set-info :status unsat)", "")  # cvc5 would abort on any other answer
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, unmarked, "obligation")
    replies = []
    while not (command := parser.nextCommand()).isNull():
        replies.append(command.invoke(solver, symbols))
    return "".join(replies).strip()


if __name__ == "__main__":
    for line in sys.stdin:
        seconds, *question = json.loads(line)
        signal.setitimer(signal.ITIMER_PROF, seconds)  # cvc5 can run far past its own limits
        reply = _answer(*question)
        signal.setitimer(signal.ITIMER_PROF, 0)
        print(json.dumps(reply), flush=True)
