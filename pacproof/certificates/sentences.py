"""What a guarantee from data says, in the user's words."""

import re
from fractions import Fraction

from pacproof.certificates.claims import Claim
from pacproof.numerals import integer_text, write_number

_PLAIN = re.compile(r"[\w.-]{1,60}")


def sentence(claim: Claim) -> str:
    *others, last = assumptions(claim)
    return f"{finding(claim)}, assuming {', '.join(others)}{',' * (len(others) > 1)} and {last}."


def finding(claim: Claim) -> str:
    values, names = claim.values, list(map(quoted, claim.names))
    sure = f"With {_percent(1 - values['delta'])} confidence, " if "delta" in values else ""
    if claim.kind.endswith("threshold"):
        promise = (
            f"is at most {write_number(values['threshold'])} with probability at least {_percent(1 - values['eps'])}"
        )
        rank = f"rank {_count(values['rank'])} of {_count(values['m'], 'score')}"
        return f"{sure or 'On average over calibration sets, '}a new score {promise} ({rank})"
    upper, seen = write_number(values["upper"]), _count(values["m"], "example")
    span = f"between {write_number(values['lower'])} and {upper}" if "lower" in values else f"at most {upper}"
    what = "true error" if claim.kind.startswith("error") else "true mean loss"
    if not claim.kind.endswith("difference"):
        seen = f"{_count(values['errors'], 'error')} in {seen}" if "errors" in values else seen
        whose = "".join(f" in {name}" for name in names if name.lower() not in ("loss", "losses", "error", "errors"))
        return f"{sure}the {what}{whose} is {span} ({seen})"
    difference = f"that of {names[0]} minus that of {names[1]} is {span} ({seen})"
    winner = better(claim)
    verdict = f"neither {what} is shown to be lower" if winner is None else f"{quoted(winner)} has the lower {what}"
    if "side" in values:
        return f"{sure}{verdict} (exact sign test); with the same confidence on its own, {difference}"
    return f"{sure}{verdict}: {difference}"


def better(claim: Claim) -> str | None:
    """Of two columns, the one that is shown to have the lower loss."""
    side = claim.values.get("side", (claim.values["lower"] > 0) - (claim.values["upper"] < 0))
    return claim.names[side > 0] if side else None


def assumptions(claim: Claim) -> list[str]:
    models, is_pair = claim.values.get("models", Fraction(1)), claim.kind.endswith("difference")
    fixed = "both models" if is_pair else "a model" if models == 1 else f"a choice among {_count(models, 'model')}"
    found = ["independent draws from one distribution", f"{fixed} fixed before them"]
    if claim.kind.startswith("error"):
        found.append("no possible loss but 0 and 1")
    elif claim.kind.startswith("loss"):
        ends = ", ".join(write_number(claim.values[end]) for end in ("lo", "hi"))
        found.append(f"no possible {'difference' if is_pair else 'loss'} outside [{ends}]")
    return found


def facts(claim: Claim) -> list[str]:
    """All that the statement takes from the data."""
    values = claim.values
    text = {name: write_number(value) for name, value in values.items()}
    found = [f"the number of rows is {_count(values['m'])}"]
    if "errors" in values:
        found.append(f"the number of errors is {_count(values['errors'])}")
    if "rank" in values:
        found.append(f"the number of scores up to {text['threshold']} is at least {_count(values['rank'])}")
    if "side" in values:
        for name, key in zip(claim.names, ("only_first", "only_second"), strict=True):
            found.append(f"the number of rows on which only {quoted(name)} errs is {_count(values[key])}")
    x = "difference" if claim.kind.endswith("difference") else "loss"
    for end, side, sums in (("most", "above", "s"), ("least", "below", "r")):
        if end in values:
            distance = f"{x} minus {text['centre']}" if end == "most" else f"{text['pivot']} minus {x}"
            limits = ", ".join(text[f"{sums}{power}"] for power in (1, 2, 3, 4))
            found.append(f"no {x} is {side} {text[end]}")
            found.append(f"the sums of the powers 1 to 4 of ({distance}) are at most {limits}")
    return found


def quoted(name: str) -> str:
    """A name cannot pass for a part of the sentence, nor steer a terminal."""
    return name if _PLAIN.fullmatch(name) else repr(name)


def _count(value: Fraction, noun: str = "") -> str:
    digits = f"{int(value):,}" if value < 10**30 else integer_text(int(value))
    return f"{digits} {noun}{'s' * (value != 1)}" if noun else digits


def _percent(chance: Fraction) -> str:
    return write_number(100 * chance) + "%"
