"""A second opinion on an SMT-LIB script."""

import multiprocessing
import signal

import cvc5

# No one method is quick on all polynomial problems. Each is tried for some seconds of processor time.
COVERINGS, INCREMENTAL = {"nl-ext": "none"}, {"nl-ext": "full", "nl-cov": "false"}
ATTEMPTS = [({}, 0.3), (COVERINGS, 2), (INCREMENTAL, 6), ({"learned-rewrite": "true"}, 5)]
ATTEMPTS += [(COVERINGS, 10), (INCREMENTAL, 20), ({}, 120)]


def cvc5_answer(script):
    if "(set-logic QF_LRA)" in script:
        return _answer(script, {})
    context = multiprocessing.get_context("fork")
    for options, seconds in ATTEMPTS:
        replies = context.SimpleQueue()
        process = context.Process(target=_answer_within, args=(seconds, replies, script, options))
        process.start()
        process.join()
        if not replies.empty() and not (reply := replies.get()).startswith("unknown"):
            return reply
    return "unknown"


def _answer_within(seconds, replies, script, options):
    signal.setitimer(signal.ITIMER_PROF, seconds)  # cvc5 can run far past its own limits
    replies.put(_answer(script, options))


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
