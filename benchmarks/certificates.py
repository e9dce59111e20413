"""Verifying the rectangle certificate, against finding it; and verifying certificates of growing size.

    python benchmarks/certificates.py

Times are processor time in one process, after imports and with every cache emptied; the best of several runs counts.
The proofs of the laws are replayed once in a process, for finding and verifying alike, and are timed apart.
Exits with 1 if verifying takes more than a tenth of finding, if the certificate is larger than 300 kB, or if the time
for a byte doubles as certificates grow.
"""

import gc
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacproof import check
from pacproof.certificates.certifying import certificate_text
from pacproof.certificates.verifying import verify_bytes
from pacproof.evidence import shipped

PROOF = Path(__file__).parents[1] / "proofs" / "rectangles.pac"
COPIES = (1, 2, 4, 8, 16, 32)
REPEATS = 5


def find() -> bytes:
    return certificate_text(check(PROOF, cache=False)["rectangles"]).encode()


def verify(data: bytes) -> None:
    if (result := verify_bytes(data)).verdict != "proved":
        sys.exit(result.reason)


def verify_first(data: bytes) -> None:
    """As the first certificate of a process is."""
    shipped.SHIPPED = shipped.Evidence(shipped.SHIPPED.folder)
    verify(data)


def seconds(job: Callable[[], object]) -> float:
    modules = [module for name, module in sys.modules.items() if name.startswith("pacproof")]
    times = []
    for _ in range(REPEATS):
        for module in modules:
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
        gc.collect()
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def repeated(data: bytes, copies: int) -> bytes:
    """The same derivation several times over. Each copy has its own variables, so that no work is shared."""
    fields = json.loads(data)
    terms, lemmas, steps = [], [], []

    def moved(rows: list, first_step: int) -> list:
        return [
            [rule, rest[0] + first_lemma]
            if rule == "cite"
            else [rule, [place + first_step for place in rest[0]], [place + first_term for place in rest[1]]]
            for rule, *rest in rows
        ]

    for copy in range(copies):
        first_term, first_lemma = len(terms), len(lemmas)
        statement = fields["statement"] + first_term
        for op, *rest in fields["terms"]:
            if op == "var":
                terms.append([op, rest[0] + "'" * copy, rest[1]])
            else:
                data_count = {"num": 1, "bound": 2, "lambda": 1}.get(op, 0)
                terms.append([op, *rest[:data_count], *(place + first_term for place in rest[data_count:])])
        for lemma in fields.get("lemmas", []):
            lemmas.append({"statement": lemma["statement"] + first_term, "steps": moved(lemma["steps"], 0)})
        steps += moved(fields["steps"], len(steps))
    whole = fields | {"statement": statement, "terms": terms, "lemmas": lemmas, "steps": steps}
    return json.dumps(whole, separators=(",", ":")).encode()


def main() -> int:
    data = find()
    finding, verifying = seconds(find), seconds(partial(verify, data))
    print(f"rectangles: {len(data) / 1000:.0f} kB, found in {finding:.3f} s, verified in {verifying:.3f} s")
    print(f"verifying takes {verifying / finding:.3f} of finding")
    print(f"and {seconds(partial(verify_first, data)) / finding:.3f} with the replay of the laws that it names\n")
    print("copies      kB   seconds   ms for a kB")
    rates = []
    for copies in COPIES:
        larger = repeated(data, copies)
        taken = seconds(partial(verify, larger))
        rates.append(taken / len(larger))
        print(f"{copies:6} {len(larger) / 1000:7.0f} {taken:9.3f} {rates[-1] * 1e6:13.2f}")
    return int(verifying > finding / 10 or len(data) > 300_000 or max(rates) > 2 * rates[0])


if __name__ == "__main__":
    sys.exit(main())
