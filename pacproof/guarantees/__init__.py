"""Guarantees from data: a bound on a loss, a comparison of two models, and a conformal threshold."""
