"""`pacproof study`: show how a faulty bound fails, or try a bound of your own."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

from pacproof.errors import InputError
from pacproof.files import destination, write_atomically
from pacproof.learners.loading import load_learner
from pacproof.render.pages import require_page_libraries
from pacproof.studies import LEARNERS, STUDIES, Study, study, study_bound


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help=f"{', '.join(STUDIES)}; leave out to list them")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the page (.html), or its first figure (.svg)")
    parser.add_argument(
        "--eps", "--epsilon", "--ε", default="0.1", metavar="E", help="the error allowed (default: 0.1)"
    )
    parser.add_argument(
        "--delta", "--δ", default="0.05", metavar="D", help="the failure probability allowed (default: 0.05)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the simulations (default: 0)")
    parser.add_argument("--trials", type=int, metavar="N", help="samples in each simulation")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    own = parser.add_argument_group("a bound of your own, in place of NAME")
    own.add_argument("--bound", metavar="FORMULA", help='in m, eps, delta and d, such as "m >= ln(1/delta)/eps"')
    own.add_argument("--learner", metavar="L", help=f"{', '.join(LEARNERS)} or MODULE:NAME (default: box)")
    own.add_argument("--class", dest="concept_class", metavar="C", help="of the targets: box, conjunction or convex")
    own.add_argument("--dim", type=int, metavar="N", help="the d of the bound (default: 2)")


def run(arguments: argparse.Namespace) -> int:
    own = (arguments.learner, arguments.concept_class, arguments.dim)
    if arguments.bound is None and own != (None, None, None):
        raise InputError("--learner, --class and --dim go with --bound")
    if arguments.bound is not None and arguments.name is not None:
        raise InputError("give the name of a study or --bound, not both")
    if arguments.bound is None and arguments.name is None:
        if arguments.out:
            raise InputError(f"--out needs --bound or the name of a study: {', '.join(STUDIES)}")
        print(json.dumps(STUDIES, indent=2) if arguments.json else _listing())
        return 0

    if arguments.out:
        suffixes = {path.suffix.lower() for path in (arguments.out, destination(arguments.out))}
        if suffixes & {".pac", ".py", ".pdf", ".png"}:
            raise InputError(f"--out writes a page (.html) or a figure (.svg), not {arguments.out}")
        require_page_libraries()
    # What a user's learner prints must not mix with the result.
    with redirect_stdout(sys.stderr):
        result = _study(arguments)
    if arguments.out:
        write_atomically(arguments.out, result.to_svg() if arguments.out.suffix.lower() == ".svg" else result.to_html())
    if arguments.json:
        print(json.dumps(result.to_json(), indent=2))
    else:
        print(result, f"Wrote {arguments.out}" if arguments.out else "For the figures, add --out FILE.html", sep="\n\n")
    return 0 if result.ok else 1


def _study(arguments: argparse.Namespace) -> Study:
    setting = {name: getattr(arguments, name) for name in ("eps", "delta", "seed", "trials")}
    if arguments.bound is None:
        return study(arguments.name, **setting)
    name = arguments.learner or "box"
    if name not in LEARNERS and ":" not in name:
        raise InputError(f"the learner must be {', '.join(LEARNERS)} or MODULE:NAME, not {name!r}")
    learner = LEARNERS[name] if name in LEARNERS else load_learner(name)
    dim = 2 if arguments.dim is None else arguments.dim
    return study_bound(arguments.bound, learner, concept_class=arguments.concept_class, dim=dim, **setting)


def _listing() -> str:
    lines = [f"{name:<18}{summary}" for name, summary in STUDIES.items()]
    lines += ["", "Run one:       pacproof study single-region --out study.html"]
    return "\n".join([*lines, 'Try your own:  pacproof study --bound "m >= 2*ln(2/delta)/eps"'])
