"""Terms as text, on the standard library alone."""
