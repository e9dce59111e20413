"""Plug-ins of the lemma loop. Each looks at a model of Z3 and gives the lemmas that it breaks."""
