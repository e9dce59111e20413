"""Sums of squares: floating point finds the Gram matrices, and they are then rounded to exact ones.

The method is Peyrl and Parrilo's. Where the inequality is tight no matrix is strictly feasible, so the directions in
which all solutions vanish are read off, rounded, and taken out of the bases.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pacproof.search.reals.allowance import Allowance
from pacproof.search.reals.polynomials import NOTHING, Poly

Array = NDArray[np.float64]
Row = dict[int, Fraction]  # by the number of an unknown; the constant has the number -1

MAX_UNKNOWNS = 650
_REDUCTIONS = 5
_NEGLIGIBLE = 1e-4  # an eigenvalue
_DENOMINATORS = 2, 24, 2**10, 2**20, 2**30


class Block(NamedTuple):
    """A polynomial that is >= 0, to be multiplied by a sum of squares of combinations of the basis."""

    factor: Poly
    basis: list[Poly]


class Identity(NamedTuple):
    """The target is the sum of weight * factor * root^2 over each block's squares, and of weight * zero."""

    squares: list[list[tuple[Fraction, Poly]]]
    weights: list[Fraction]


def _size(poly: Poly) -> int:
    return max(map(abs, poly.terms.values()))


def _entries(blocks: Sequence[Block]) -> list[tuple[int, int, int]]:
    return [(k, i, j) for k, block in enumerate(blocks) for i in range(len(block.basis)) for j in range(i + 1)]


def _equations(target: Poly, blocks: Sequence[Block], zeros: Sequence[Poly]) -> list[Row]:
    """One for each monomial. The unknowns are the weights of the zeros, and then the entries of the matrices."""
    rows: dict[int, Row] = {m: {-1: Fraction(-c, _size(target))} for m, c in target.terms.items()}
    columns = [(zero, Fraction(1)) for zero in zeros]
    for k, i, j in _entries(blocks):
        factor, a, b = blocks[k].factor, blocks[k].basis[i], blocks[k].basis[j]
        columns.append((a * b * factor, Fraction(1 + (i != j), _size(factor) * _size(a) * _size(b))))
    for unknown, (poly, scale) in enumerate(columns):
        for monomial, coefficient in poly.terms.items():
            rows.setdefault(monomial, {})[unknown] = coefficient * scale
    return list(rows.values())


def _solved(rows: list[Row], allowance: Allowance) -> dict[int, Row] | None:
    """Some unknowns, each in terms of the others. The first unknowns are solved for first."""
    values: dict[int, Row] = {}

    def put(row: Row, unknown: int, value: Row) -> None:
        allowance.spend(3 * len(value))
        weight = row.pop(unknown)
        for other, coefficient in value.items():
            if total := row.pop(other, 0) + weight * coefficient:
                row[other] = total

    for row in sorted(rows, key=len):
        for unknown in [unknown for unknown in row if unknown in values]:
            put(row, unknown, values[unknown])
        if row.keys() == {-1}:
            return None
        if row:
            weight = row.pop(pivot := min(row.keys() - {-1}))
            value = {unknown: -coefficient / weight for unknown, coefficient in row.items()}
            for earlier in [earlier for earlier in values.values() if pivot in earlier]:
                put(earlier, pivot, value)
            values[pivot] = value
    return values


def _pruned(target: Poly, blocks: list[Block], zeros: Sequence[Poly], allowance: Allowance) -> list[Block]:
    """Without the members of a basis whose squares nothing could cancel."""
    while True:
        entries, idle = [(-1, 0, 1)] * len(zeros) + _entries(blocks), set[tuple[int, int]]()
        allowance.spend(25 * len(entries))
        for row in _equations(target, blocks, zeros):
            if (
                -1 not in row
                and all(entries[u][1] == entries[u][2] for u in row)
                and len({c > 0 for c in row.values()}) == 1
            ):
                idle.update(entries[unknown][:2] for unknown in row)
        if not idle:
            return blocks
        blocks = [
            Block(f, [b for i, b in enumerate(basis) if (k, i) not in idle]) for k, (f, basis) in enumerate(blocks)
        ]


def _centre(pencils: Sequence[Array], allowance: Allowance) -> tuple[Array, float]:
    """The y that makes the least eigenvalue of all A[0] + sum of y[i] A[i + 1] largest, and that eigenvalue.

    A barrier method, which stops once the eigenvalue is plainly positive, or plainly cannot be.
    """
    pencils = [np.concatenate([pencil, -np.eye(pencil.shape[1])[None]]) for pencil in pencils]
    size, y = sum(pencil.shape[1] for pencil in pencils), np.zeros(len(pencils[0]))
    y[0], y[-1] = 1, min(np.linalg.eigvalsh(pencil[0])[0] for pencil in pencils) - 1
    traces = sum(np.trace(pencil[1:], axis1=1, axis2=2) for pencil in pencils) / 50  # so that no matrix runs away
    used = [np.flatnonzero(pencil[1:].any(axis=(1, 2))) for pencil in pencils]
    parts = [
        (np.concatenate([[0], own + 1]), pencil[np.concatenate([[0], own + 1])])
        for own, pencil in zip(used, pencils, strict=True)
    ]
    for weight in 10.0 ** np.arange(1, 11):
        for _ in range(30):
            allowance.spend(100 + 60 * len(parts) + len(y) ** 2 // 15)
            gradient, hessian = np.array(traces), np.zeros((len(y) - 1,) * 2)
            gradient[-1] -= weight
            for own, part in parts:
                inverse = np.linalg.inv(np.linalg.cholesky(np.tensordot(y[own], part, 1)))
                scaled = inverse @ part[1:] @ inverse.T
                gradient[own[1:] - 1] -= np.trace(scaled, axis1=1, axis2=2)
                flat = scaled.reshape(len(scaled), -1)
                hessian[np.ix_(own[1:] - 1, own[1:] - 1)] += flat @ flat.T
            step = np.linalg.solve(hessian + np.diag(np.diag(hessian)) * 1e-14, -gradient)
            decrement = math.sqrt(abs(gradient @ step))
            y[1:] += step / (1 + decrement) if decrement < 1 else step * _stride(parts, y, step, gradient)
            if decrement < 0.3 or y[-1] > 0.01:
                break
        if y[-1] > min(0.01, 1 / weight) or y[-1] < -20 * size / weight:
            break
    return y[1:-1], float(y[-1])


def _stride(parts: Sequence[tuple[NDArray[np.intp], Array]], y: Array, step: Array, gradient: Array) -> float:
    """The multiple of Newton's step that lowers the barrier most, of some that stay inside."""
    rates = []
    for own, part in parts:
        inverse = np.linalg.inv(np.linalg.cholesky(np.tensordot(y[own], part, 1)))
        rates += list(np.linalg.eigvalsh(inverse @ np.tensordot(step[own[1:] - 1], part[1:], 1) @ inverse.T))
    rate = np.array(rates)
    lengths = min(4, 0.9 / max(-rate.min(), 1e-9)) * 0.7 ** np.arange(25)
    changes = lengths * (gradient @ step + rate.sum()) - np.log1p(np.outer(lengths, rate)).sum(axis=1)
    return float(lengths[changes.argmin()])


def _combination(weights: Sequence[Fraction], basis: Sequence[Poly]) -> tuple[Fraction, Poly]:
    """Of the basis, each member over its size: a number times a polynomial."""
    scaled = [weight / _size(member) for weight, member in zip(weights, basis, strict=True)]
    common = math.lcm(*(weight.denominator for weight in scaled))
    return Fraction(1, common), sum(
        (member * int(w * common) for w, member in zip(scaled, basis, strict=True)), NOTHING
    )


def _squares(matrix: list[list[Fraction]], block: Block) -> list[tuple[Fraction, Poly]] | None:
    """By completing squares, unless the matrix is not semidefinite."""
    found = []
    for place in range(len(matrix)):
        row = matrix[place]
        if row[place] < 0 or (not row[place] and any(row)):
            return None
        if pivot := row[place]:
            scale, root = _combination([entry / pivot for entry in row], block.basis)
            found.append((pivot * scale**2 / _size(block.factor), root))
            matrix = [[a - other[place] * b / pivot for a, b in zip(other, row, strict=True)] for other in matrix]
    return found


def _range(matrix: Array, basis: Sequence[Poly]) -> list[Poly]:
    """A basis with small whole coefficients for the directions in which the matrix does not vanish."""
    values, vectors = np.linalg.eigh(matrix)
    if values[0] > _NEGLIGIBLE:
        return list(basis)
    rows = vectors[:, values > _NEGLIGIBLE].T / np.array([float(_size(member)) for member in basis])
    for place in range(len(rows)):
        down, pivot = np.unravel_index(np.abs(rows[place:]).argmax(), rows[place:].shape)
        rows[[place, place + down]] = rows[[place + down, place]]
        unit = rows[place] / rows[place, pivot]
        rows -= np.outer(rows[:, pivot], unit)
        rows[place] = unit
    exact = [[_near(float(x)) * _size(member) for x, member in zip(row, basis, strict=True)] for row in rows]
    return [_combination(weights, basis)[1].primitive() for weights in exact]


def _near(value: float) -> Fraction:
    guesses = [Fraction(value).limit_denominator(most) for most in (1, 4, 12, 40, 200, 1000)]
    return next((guess for guess in guesses if abs(guess - value) < 3e-3 / guess.denominator), guesses[-1])


def _rounded(target: Poly, blocks: Sequence[Block], count: int, values: dict[int, Row], chosen: Row) -> Identity | None:
    """From values for the free unknowns. There are `count` zeros."""

    def value(unknown: int) -> Fraction:
        return Fraction(sum(c * chosen.get(other, 0) for other, c in values.get(unknown, {unknown: 1}).items()))

    matrices = [[[Fraction(0)] * len(block.basis) for _ in block.basis] for block in blocks]
    for unknown, (k, i, j) in enumerate(_entries(blocks), count):
        matrices[k][i][j] = matrices[k][j][i] = value(unknown) * _size(target)
    squares = []
    for matrix, block in zip(matrices, blocks, strict=True):
        if (found := _squares(matrix, block)) is None:
            return None
        squares.append(found)
    return Identity(squares, [value(unknown) * _size(target) for unknown in range(count)])


def identity(target: Poly, blocks: list[Block], zeros: Sequence[Poly], allowance: Allowance) -> Identity | None:
    """As many of the blocks take part as can."""
    if len(_entries(blocks)) > 3 * MAX_UNKNOWNS:
        return None
    for _ in range(_REDUCTIONS):
        blocks = _pruned(target, blocks, zeros, allowance)
        entries = dict(enumerate(_entries(blocks), len(zeros)))
        if len(entries) > MAX_UNKNOWNS or (values := _solved(_equations(target, blocks, zeros), allowance)) is None:
            return None
        free = [-1, *(unknown for unknown in entries if unknown not in values)]
        if not entries:
            return _rounded(target, blocks, len(zeros), values, {-1: Fraction(1)})
        places = {unknown: place for place, unknown in enumerate(free)}
        pencils = [np.zeros((len(free), len(block.basis), len(block.basis))) for block in blocks]
        for unknown, (k, i, j) in entries.items():
            for other, coefficient in values.get(unknown, {unknown: Fraction(1)}).items():
                pencils[k][places[other], i, j] = pencils[k][places[other], j, i] = float(coefficient)
        try:
            with np.errstate(all="raise", under="ignore"):
                y, least = _centre([pencil for pencil in pencils if pencil.size], allowance)
        except (np.linalg.LinAlgError, FloatingPointError):
            return None
        if least < -1e-6:
            return None
        for denominator in _DENOMINATORS[: None if least > 0 else 2]:
            allowance.spend(sum(10 * len(block.basis) ** 3 for block in blocks) + 5 * len(entries))
            chosen = {
                u: Fraction(round(x * denominator), denominator) for u, x in zip(free, [1.0, *y.tolist()], strict=True)
            }
            if found := _rounded(target, blocks, len(zeros), values, chosen):
                return found
        matrices = [np.tensordot([1.0, *y], pencil, 1) for pencil in pencils]
        blocks = [Block(f, _range(m, basis) if basis else []) for (f, basis), m in zip(blocks, matrices, strict=True)]
        if len(_entries(blocks)) == len(entries):
            break
    return None
