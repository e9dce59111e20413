import gc

# Inputs of other tests, which say what each must give. They are no proofs to run.
collect_ignore = ["cases/faults", "cases/slips"]

# As in the command: the search makes millions of small objects that last, and each collection reads them all.
gc.set_threshold(100_000, 10, 10)
