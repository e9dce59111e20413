"""A guarantee from data: a theorem of the library at some numbers, and what that says in words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from pacproof.numerals import write_number


class Claim(NamedTuple):
    """`names` are the user's, for the columns. They are labels, and prove nothing."""

    theorem: str
    values: Mapping[str, Fraction]
    names: tuple[str, ...] = ()

    @property
    def sentence(self) -> str:
        *others, last = self.assumptions
        return f"{self.finding}, assuming {', '.join(others)}{',' * (len(others) > 1)} and {last}."

    @property
    def finding(self) -> str:
        text = {name: write_number(value) for name, value in self.values.items()}
        m, kind = f"{int(self.values['m']):,}", self.theorem.partition("_")[2]
        sure = f"With {_percent(1 - self.values['delta'])} confidence, " if "delta" in text else ""
        if kind == "threshold":
            promise = (
                f"a new score is at most {text['threshold']} with probability at least "
                f"{_percent(1 - self.values['eps'])}"
            )
            rank = f" (rank {int(self.values['rank']):,} of {m} scores)"
            return (sure or "On average over calibration sets, ") + promise + rank
        span = f"between {text['lower']} and {text['upper']}" if "lower" in text else f"at most {text['upper']}"
        what = "error" if self.theorem.startswith("error") else "mean loss"
        if kind != "difference":
            whose = f" in {self.names[0]}" if self.names else ""
            count = int(self.values.get("errors", 0))
            seen = f"{count:,} error{'s' * (count != 1)} in " if "errors" in text else ""
            return f"{sure}the true {what}{whose} is {span} ({seen}{m} example{'s' * (m != '1')})"
        first, second = self.names
        difference = f"that of {first} minus that of {second} is {span} ({m} example{'s' * (m != '1')})"
        verdict = (
            f"{self.better} has the lower true {what}" if self.better else f"neither true {what} is shown to be lower"
        )
        if "side" in text:
            return f"{sure}{verdict} (exact sign test); with the same confidence on its own, {difference}"
        return f"{sure}{verdict}: {difference}"

    @property
    def better(self) -> str | None:
        """Of two columns, the one that is shown to have the lower loss."""
        side = self.values.get("side", (self.values["lower"] > 0) - (self.values["upper"] < 0))
        return self.names[side > 0] if side else None

    @property
    def assumptions(self) -> list[str]:
        models = int(self.values.get("models", 1))
        fixed = "a model" if models == 1 else f"a choice among {models:,} models"
        fixed = "both models" if self.theorem.endswith("difference") else fixed
        found = ["independent draws from one distribution", f"{fixed} fixed before them"]
        if self.theorem.startswith("error"):
            return [*found, "no possible loss but 0 and 1"]
        if self.theorem.startswith("loss"):
            return [
                *found,
                f"no possible loss outside [{', '.join(write_number(self.values[end]) for end in ('lo', 'hi'))}]",
            ]
        return found


def _percent(chance: Fraction) -> str:
    return write_number(100 * chance) + "%"
