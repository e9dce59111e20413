"""The exact evaluator, on which `refuted` rests. Like the kernel, it needs only the standard library."""
