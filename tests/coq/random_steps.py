"""Coq must accept whatever the kernel does. Run longer with `python -m tests.coq.random_steps SEED ATTEMPTS DIR`."""

import sys
from pathlib import Path

from pacproof.coq.exporting import write_project
from pacproof.kernel.axioms import DEFINITIONS, LEMMAS, SECTIONS
from pacproof.kernel.derivations import Step, replay
from pacproof.kernel.errors import Rejected
from pacproof.kernel.rules import RULES
from tests.coq.running import coq, make, module_of
from tests.kernel.rule_fuzzer import Fuzzer, X, Y

LAWS = [name for name in [*SECTIONS, *DEFINITIONS] if name not in LEMMAS]


def joined(rule, premises, given):
    """The derivations of the premises, and then the step."""
    steps, places = [], []
    for derivation in premises:
        start = len(steps)
        steps += [step._replace(premises=tuple(place + start for place in step.premises)) for step in derivation]
        places.append(len(steps) - 1)
    return [*steps, Step(rule, tuple(places), tuple(given))]


def random_derivations(seed, attempts):
    fuzzer = Fuzzer(seed)
    known = {fuzzer.facts[0]: joined("trichotomy", [], [X, Y])}
    for _ in range(attempts):
        rule = fuzzer.rng.choice(list(RULES if fuzzer.rng.random() < 0.75 else LAWS))
        try:
            premises, given = getattr(fuzzer, f"_{rule}" if rule in RULES else "_axiom")(rule)
            steps = joined(rule, [known[premise] for premise in premises], given)
            clause = replay(steps)[-1]
        except Rejected:
            continue
        if clause not in known and len(clause) <= 4 and all(literal.height <= 6 for literal in clause):
            known[clause] = steps
            fuzzer.facts.append(clause)
        yield steps


if __name__ == "__main__":
    write_project({}, folder := Path(sys.argv[3]))
    derivations = list(random_derivations(int(sys.argv[1]), int(sys.argv[2])))
    make(folder, "model").check_returncode()
    errors = coq(folder, module_of(derivations).text()).stderr
    print(errors or f"Coq accepts all {len(derivations)} derivations")
    sys.exit(bool(errors))
