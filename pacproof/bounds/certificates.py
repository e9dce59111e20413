"""The certificate of a size. It states the guarantee wherever a proved theorem gives it."""

from fractions import Fraction

from pacproof.bounds.assumptions import assumed_parts, calculator_for, named_quantities
from pacproof.bounds.families import DELTA, FAMILIES
from pacproof.bounds.instances import Numbers, at_numbers
from pacproof.bounds.sizes import SampleSize
from pacproof.bounds.theorems import TheoremSize, library_entry
from pacproof.certificates.verifying import verify_bytes
from pacproof.certificates.writing import proof_text
from pacproof.checking.judging import Options
from pacproof.checking.library import Entry
from pacproof.errors import InputError
from pacproof.kernel.errors import Rejected, require
from pacproof.kernel.terms import number


def size_certificate(name: str, size: SampleSize | TheoremSize) -> tuple[str, str | None]:
    """Its text and, if that has the arithmetic alone, the reason."""
    try:
        entry, numbers = _of_family(size) if isinstance(size, SampleSize) else (size._entry, size._numbers)
        if not (theorem := entry.theorem(Options())):
            raise Rejected(f"{entry.outline.name} is not proved")
        text = proof_text(name, at_numbers(theorem, entry.outline, numbers, calculator_for(numbers.values)))
        verification = verify_bytes(text.encode())
        require(verification.ok, verification.reason)
    except (Rejected, InputError) as error:
        return proof_text(name, size.theorem if isinstance(size, SampleSize) else size._numbers.arithmetic), str(error)
    return text, None


def _of_family(size: SampleSize) -> tuple[Entry, Numbers]:
    if not (parameter := FAMILIES[size.family].library_name):
        raise Rejected("the guarantee is cited, not proved")
    entry = library_entry(size.rests_on[0])
    given: dict[str, int | Fraction] = {"m": size.m, "eps": size.eps, "delta": size.delta, parameter: size.parameter}
    known = named_quantities(entry.outline, assumed_parts(entry.outline, None)) | {"delta": DELTA}
    values = {known[name]: number(value) for name, value in given.items()}
    return entry, Numbers(values, None if DELTA in entry.outline.fixed else values[DELTA], size.theorem)
