"""Lemmas as data for the search: the rule record, its index, and the one matcher."""
