"""`pacproof size`: certified sample sizes."""

import argparse
import json
import re
from contextlib import suppress
from pathlib import Path

from pacproof.bounds.families import FAMILIES
from pacproof.bounds.reading import write_number
from pacproof.bounds.sizes import COUNT_DIGITS, NoGuarantee, SampleSize, sample_size
from pacproof.errors import InputError
from pacproof.files import write_atomically
from pacproof.folders import PROOF_SUFFIX, has_suffix
from pacproof.kernel.derivations import Theorem

_VALUES = {
    "eps": "the error allowed, such as 0.05, 5%% or 1/20",
    "delta": "the probability of failure allowed",
    "dim": "box: the number of coordinates",
    "k": "scenario: the number of decision variables",
    "hypotheses": "finite, agnostic: the size of the class, such as 1000 or 2^64",
    "variables": "conjunctions: the number of Boolean variables",
    "m": "the samples that you have; leave out one other value to find it",
}
_ALIASES = {"eps": ("--epsilon", "--ε"), "delta": ("--δ",)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("family", metavar="FAMILY", help=f"{', '.join(FAMILIES)}, or a .pac file with your own theorem")
    for name, meaning in _VALUES.items():
        metavar = name[0].upper() if name in ("eps", "delta") else "N"
        parser.add_argument(f"--{name}", *_ALIASES.get(name, ()), metavar=metavar, help=meaning)
    parser.add_argument("--theorem", metavar="NAME", help="with a file: which of its theorems")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="with a file: such as '|H|=1000'"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="save the certificate of the best value there")
    parser.add_argument("--json", action="store_true", help="print one JSON document")


def run(arguments: argparse.Namespace) -> int:
    given = {name: value for name in _VALUES if (value := getattr(arguments, name)) is not None}
    if has_suffix(arguments.family, PROOF_SUFFIX):
        return _run_on_file(arguments, given)
    if arguments.theorem or arguments.set:
        raise InputError("--theorem and --set go with a .pac file, not with a family")
    best, textbook = sample_size(arguments.family, **given), None
    with suppress(NoGuarantee):
        textbook = sample_size(arguments.family, **given, method="textbook")
    _report(arguments, f"{best.family}_size", best.theorem, _document(best, textbook), _describe(best, textbook))
    return 0


def _run_on_file(arguments: argparse.Namespace, given: dict[str, str]) -> int:
    from pacproof.bounds.theorems import theorem_size
    from pacproof.certificates.files import remove_certificate
    from pacproof.language.tokens import plain_spelling

    for setting in arguments.set:
        name, equals, value = map(str.strip, setting.partition("="))
        name = re.sub(r" ?\| ?", "|", plain_spelling("<set>", name))
        if not equals or name in given:
            raise InputError(f"{name} is given twice" if equals else f"--set takes NAME=VALUE, not {setting!r}")
        given[name] = value
    size = theorem_size(Path(arguments.family), arguments.theorem, given)
    source = size.source
    document: dict[str, object] = {"m": None, "rests_on": [source.name], "verdict": source.verdict.value}
    if source.theorem is None:
        text = f"{source.name} is {source.verdict}, so it certifies no size. {source.reason}"
        if arguments.out and (removed := remove_certificate(arguments.out, f"{source.name}_size")):
            document["removed"], text = [str(removed)], f"{text}\nRemoved {removed}, which is out of date"
        print(json.dumps(document, indent=2) if arguments.json else text)
        return 1
    lines = [
        f"{size.name} = {size.m}",
        f"the least {size.name} with {size.condition}",
        f"rests on {source.name}, proved",
    ]
    lines += [f"still assumes {assumption}" for assumption in size.remaining]
    document |= {"m": size.m, "condition": size.condition, "remaining": size.remaining}
    _report(arguments, f"{source.name}_size", size.theorem, document, "\n  ".join(lines))
    return 0


def _report(arguments: argparse.Namespace, name: str, theorem: Theorem, document: dict[str, object], text: str) -> None:
    if arguments.out:
        from pacproof.certificates.files import certificate_path
        from pacproof.certificates.writing import proof_text

        path = certificate_path(arguments.out, name)
        write_atomically(path, proof_text(name, theorem))
        document, text = {**document, "certificate": str(path)}, f"{text}\nWrote {path}"
    print(json.dumps(document, indent=2) if arguments.json else text)


def _values(size: SampleSize) -> dict[str, int | str]:
    return {
        "m": size.m,
        "eps": write_number(size.eps),
        "delta": write_number(size.delta),
        FAMILIES[size.family].parameter.data: size.parameter,
    }


def _document(best: SampleSize, textbook: SampleSize | None) -> dict[str, object]:
    return {
        **_values(best),
        "textbook": textbook and _values(textbook)[best.solved_for],
        "rests_on": best.rests_on,
        "family": best.family,
        "solved_for": best.solved_for,
        "at_limit": best.at_limit,
        "condition": best.condition,
        "textbook_condition": textbook and textbook.condition,
        "textbook_rests_on": textbook and textbook.rests_on,
    }


def _short(value: int | str) -> str:
    return value if isinstance(value, str) else write_number(value)


def _extreme(size: SampleSize) -> str:
    name = size.solved_for
    if name in ("m", "eps", "delta"):
        return "least m" if name == "m" else f"least {name}, rounded up,"
    return f"largest {name}, rounded down," if size.parameter >= 10**COUNT_DIGITS else f"largest {name}"


def _describe(best: SampleSize, textbook: SampleSize | None) -> str:
    name = best.solved_for
    lines = [f"{best.family} with " + ", ".join(f"{n} = {_short(v)}" for n, v in _values(best).items() if n != name)]
    for method, size in (("best", best), ("textbook", textbook)):
        if size is None:
            lines.append(f"  {method:<10}no {name} meets its condition")
            continue
        limit = " (the search ends here, at a limit of pacproof)" if size.at_limit else ""
        lines += [
            f"  {method:<10}{name} = {_short(_values(size)[name])}{limit}",
            f"{'':<12}the {_extreme(size)} with {size.condition}",
            f"{'':<12}rests on {', '.join(size.rests_on)}",
        ]
    return "\n".join([*lines, f"With probability at least 1 - delta, {FAMILIES[best.family].promise}."])
