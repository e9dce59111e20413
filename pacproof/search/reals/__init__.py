"""Inequalities that take more than routine: factoring, derivatives, cases, enclosures and well-known lemmas."""

from pacproof.search.reals.formulas import by_algebra, strengthen

__all__ = ["by_algebra", "strengthen"]
