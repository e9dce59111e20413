"""Integer polynomials for the search, many times faster than the kernel's.

Atoms are numbered, and a monomial is one integer with a byte for each exponent: monomials multiply by adding.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from operator import or_

from pacproof.kernel.errors import TooLarge

MAX_ATOMS = 400
MAX_PRODUCT = 12_000
_OVERFLOW = int.from_bytes(b"\x80" * MAX_ATOMS)


@lru_cache(maxsize=1 << 14)
def powers(monomial: int) -> tuple[tuple[int, int], ...]:
    """Its atoms with their exponents."""
    return tuple(
        [entry for entry in enumerate(monomial.to_bytes(monomial.bit_length() // 8 + 1, "little")) if entry[1]]
    )


class Poly:
    def __init__(self, terms: dict[int, int]) -> None:
        self.terms = terms  # no coefficient is 0

    @staticmethod
    def of(value: int) -> "Poly":
        return Poly({0: value} if value else {})

    @staticmethod
    def atom(atom: int, exponent: int = 1) -> "Poly":
        return Poly({exponent << 8 * atom: 1})

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Poly) and self.terms == other.terms

    def __len__(self) -> int:
        return len(self.terms)

    def __neg__(self) -> "Poly":
        return self * -1

    def __add__(self, other: "Poly") -> "Poly":
        total = dict(self.terms)
        for monomial, coefficient in other.terms.items():
            if coefficient := coefficient + total.pop(monomial, 0):
                total[monomial] = coefficient
        return Poly(total)

    def __sub__(self, other: "Poly") -> "Poly":
        return self + other * -1

    def __mul__(self, other: "Poly | int") -> "Poly":
        if isinstance(other, int):
            return self if other == 1 else Poly({m: c * other for m, c in self.terms.items()} if other else {})
        if len(other.terms) == 1 and 0 in other.terms:
            return self * other.terms[0]
        if len(self.terms) * len(other.terms) > MAX_PRODUCT:
            raise TooLarge("a product of polynomials has too many terms")
        total: dict[int, int] = {}
        for m, c in self.terms.items():
            for n, d in other.terms.items():
                total[m + n] = total.get(m + n, 0) + c * d
        if reduce(or_, total, 0) & _OVERFLOW:
            raise TooLarge("the degree of a polynomial is too high")
        return Poly({m: c for m, c in total.items() if c})

    def __pow__(self, exponent: int) -> "Poly":
        return product([self] * exponent)

    @cached_property
    def atoms(self) -> tuple[int, ...]:
        return tuple([atom for atom, _ in powers(reduce(or_, self.terms, 0))])

    @property
    def constant(self) -> int | None:
        return None if self.atoms else self.terms.get(0, 0)

    @property
    def content(self) -> int:
        return math.gcd(*self.terms.values())

    @property
    def leading(self) -> int:
        return self.terms[max(self.terms)]

    def over(self, divisor: int) -> "Poly":
        return self if divisor == 1 else Poly({m: c // divisor for m, c in self.terms.items()})

    def primitive(self) -> "Poly":
        """Divided by the positive number that its coefficients share."""
        return self.over(self.content)

    def normalized(self) -> "Poly":
        """Primitive, and with a positive leading coefficient."""
        return self.over(self.content if self.leading > 0 else -self.content)

    def summands(self) -> Iterator["Poly"]:
        return (Poly({m: c}) for m, c in self.terms.items())

    def degree(self, atom: int) -> int:
        return max([m >> 8 * atom & 255 for m in self.terms]) if atom in self.atoms else 0

    def coefficients(self, atom: int) -> list["Poly"]:
        """Of the powers of an atom, from the 0th up."""
        parts: list[dict[int, int]] = [{} for _ in range(self.degree(atom) + 1)]
        for monomial, coefficient in self.terms.items():
            exponent = monomial >> 8 * atom & 255
            parts[exponent][monomial - (exponent << 8 * atom)] = coefficient
        return [Poly(part) for part in parts]

    def grouped(self, atoms: Iterable[int]) -> dict["Poly", "Poly"]:
        """Each monomial in these atoms, with its coefficient."""
        mask = sum(255 << 8 * atom for atom in atoms)
        parts: dict[int, dict[int, int]] = {}
        for monomial, coefficient in self.terms.items():
            parts.setdefault(monomial & mask, {})[monomial & ~mask] = coefficient
        return {Poly({monomial: 1}): Poly(part) for monomial, part in parts.items()}

    def partial(self, atom: int) -> "Poly":
        shift = 8 * atom
        return Poly({m - (1 << shift): c * k for m, c in self.terms.items() if (k := m >> shift & 255)})

    def at(self, atom: int, top: "Poly", bottom: "Poly") -> "Poly":
        """Its value at top/bottom, times the power of `bottom` that keeps it a polynomial."""
        total, scale = NOTHING, UNIT
        for coefficient in reversed(self.coefficients(atom)):
            total, scale = total * top + coefficient * scale, scale * bottom
        return total

    def divided(self, divisor: "Poly") -> "Poly | None":
        """The quotient, if it is exact."""
        head = max(divisor.terms)
        leading, rest, quotient = divisor.terms[head], dict(self.terms), {}
        while rest:
            top = max(rest)
            if top < head or (top - head | top) & _OVERFLOW or rest[top] % leading:
                return None
            shift = top - head
            factor = quotient[shift] = rest[top] // leading
            for monomial, coefficient in divisor.terms.items():
                if left := rest.pop(monomial + shift, 0) - factor * coefficient:
                    rest[monomial + shift] = left
        return Poly(quotient)

    def __floordiv__(self, divisor: "Poly") -> "Poly":
        quotient = self.divided(divisor)
        if quotient is None:
            raise ArithmeticError("the division is not exact")
        return quotient


NOTHING, UNIT = Poly.of(0), Poly.of(1)


def product(factors: Iterable[Poly]) -> Poly:
    return reduce(Poly.__mul__, factors, UNIT)
