"""Theorems and their derivations as a Coq project, whose check trusts none of this code."""
