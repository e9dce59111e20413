"""`pacproof size`: certified sample sizes."""

import argparse
import json
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from pacproof.bounds import wording
from pacproof.bounds.families import FAMILIES
from pacproof.bounds.reading import write_number
from pacproof.bounds.sizes import NoGuarantee, SampleSize, sample_size
from pacproof.errors import InputError
from pacproof.files import write_atomically
from pacproof.folders import PROOF_SUFFIX, has_suffix

if TYPE_CHECKING:
    from pacproof.bounds.theorems import TheoremSize

_VALUES = {
    "eps": "the error allowed, such as 0.05, 5%% or 1/20",
    "delta": "the probability of failure allowed",
    "dim": "box: the number of coordinates",
    "k": "scenario: the number of decision variables. It is no count of errors: for that, see `pacproof bound`",
    "hypotheses": "finite, agnostic: the size of the class, such as 1000 or 2^64",
    "variables": "conjunctions: the number of Boolean variables",
    "m": "the samples that you have; leave out one other value to find it",
}
_AT_LIMIT = " (the search ends here, at a limit of pacproof)"
_ALIASES = {"eps": ("--epsilon", "--ε"), "delta": ("--δ",)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = f"{', '.join(FAMILIES)}; a theorem of the library; or a .pac file with your own"
    parser.add_argument("family", nargs="?", metavar="FAMILY", help=what)
    for name, meaning in _VALUES.items():
        metavar = name[0].upper() if name in ("eps", "delta") else "N"
        parser.add_argument(f"--{name}", *_ALIASES.get(name, ()), metavar=metavar, help=meaning)
    parser.add_argument("--theorem", metavar="NAME", help="which theorem of the file, or of the library")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="with a theorem: such as '|H|=1000'"
    )
    parser.add_argument(
        "--for", dest="name", metavar="NAME", help="with a theorem: what to find, if several are left out"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="save the certificate of the best value there")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    given = {name: value for name in _VALUES if (value := getattr(arguments, name)) is not None}
    if arguments.family is None and arguments.theorem is None:
        raise InputError(f"name a family ({', '.join(FAMILIES)}), a theorem of the library, or a .pac file")
    if arguments.family is None or arguments.family.lower() not in FAMILIES:
        return _run_on_theorem(arguments, given)
    if arguments.theorem or arguments.set or arguments.name:
        raise InputError("--theorem, --set and --for go with a .pac file or a theorem, not with a family")
    best, textbook = sample_size(arguments.family, **given), None
    with suppress(NoGuarantee):
        textbook = sample_size(arguments.family, **given, method="textbook")
    _report(arguments, f"{best.family}_size", best, _document(best, textbook), _describe(best, textbook))
    return 0


def _run_on_theorem(arguments: argparse.Namespace, given: dict[str, str]) -> int:
    from pacproof.bounds.assumptions import plain_name
    from pacproof.bounds.theorems import theorem_size
    from pacproof.certificates.files import remove_certificate

    for setting in arguments.set:
        name, equals, value = map(str.strip, setting.partition("="))
        if not equals or (name := plain_name(name)) in given:
            raise InputError(f"{name} is given twice" if equals else f"--set takes NAME=VALUE, not {setting!r}")
        given[name] = value
    file = arguments.family if has_suffix(arguments.family or "", PROOF_SUFFIX) else None
    if not file and arguments.family and arguments.theorem:
        raise InputError(f"--theorem goes with a .pac file or stands alone, and {arguments.family!r} is no .pac file")
    theorem = arguments.theorem if file else arguments.theorem or arguments.family
    size = theorem_size(theorem, given, file=file, solve_for=arguments.name)
    document: dict[str, object] = {"m": None, "rests_on": [size.name], "verdict": size.verdict.value}
    if size.value is None:
        text = f"{size.name} is {size.verdict}, so it certifies no size. {size.reason}"
        if arguments.out and (removed := remove_certificate(arguments.out, f"{size.name}_size")):
            document["removed"], text = [str(removed)], f"{text}\nRemoved {removed}, which is out of date"
        print(json.dumps(document, indent=2) if arguments.json else text)
        return 1
    lines = [
        f"{size.solved_for} = {write_number(size.value)}{_AT_LIMIT * size.at_limit}",
        f"the {wording.boldest(size.solved_for, size.value, size.is_least)} with {size.condition}",
        f"rests on {size.name}, proved",
        f"gives {size.claim}",
        *(f"still assumes {assumption}" for assumption in size.remaining),
    ]
    values = _exact(size.values)
    document |= {"m": size.m, "condition": size.condition, "remaining": size.remaining, "claim": size.claim}
    document |= {"solved_for": size.solved_for, "value": values[size.solved_for], "at_limit": size.at_limit}
    _report(arguments, f"{size.name}_size", size, values | document, "\n  ".join(lines))
    return 0


def _report(
    arguments: argparse.Namespace, name: str, size: "SampleSize | TheoremSize", document: dict[str, object], text: str
) -> None:
    if arguments.out:
        from pacproof.bounds.certificates import size_certificate
        from pacproof.certificates.files import certificate_path

        path = certificate_path(arguments.out, name)
        certificate, obstacle = size_certificate(name, size)
        write_atomically(path, certificate)
        document = {**document, "certificate": str(path), "states_guarantee": not obstacle}
        text += f"\nWrote {path}" + (f", with the arithmetic alone: {obstacle}" if obstacle else "")
    print(json.dumps(document, indent=2) if arguments.json else text)


def _exact(values: Mapping[str, int | Fraction]) -> dict[str, object]:
    return {name: value if isinstance(value, int) else write_number(value) for name, value in values.items()}


def _document(best: SampleSize, textbook: SampleSize | None) -> dict[str, object]:
    return {
        **_exact(wording.values_of(best)),
        "textbook": textbook and _exact(wording.values_of(textbook))[best.solved_for],
        "rests_on": best.rests_on,
        "family": best.family,
        "solved_for": best.solved_for,
        "at_limit": best.at_limit,
        "condition": best.condition,
        "textbook_condition": textbook and textbook.condition,
        "textbook_rests_on": textbook and textbook.rests_on,
        "meaning": " ".join(wording.remarks(FAMILIES[best.family])),
    }


def _describe(best: SampleSize, textbook: SampleSize | None) -> str:
    name = best.solved_for
    lines = [f"{best.family} with {wording.settings(wording.values_of(best), name)}"]
    for method, size in (("best", best), ("textbook", textbook)):
        if size is None:
            lines.append(f"  {method:<10}no {name} meets its condition")
            continue
        lines += [
            f"  {method:<10}{name} = {write_number(wording.values_of(size)[name])}{_AT_LIMIT * size.at_limit}",
            f"{'':<12}the {wording.extreme_of(size)} with {size.condition}",
            f"{'':<12}rests on {', '.join(size.rests_on)}",
        ]
    return "\n".join([*lines, *wording.remarks(FAMILIES[best.family])])
