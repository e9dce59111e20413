"""Facts and deduction: the way that the search, checking and bounds build proofs for the kernel."""
