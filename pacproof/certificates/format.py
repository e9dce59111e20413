"""The constants of the certificate format, which docs/certificates.md describes."""

import re

from pacproof.evidence.tables import MAX_NAME_LENGTH

FORMAT = "pacproof-certificate"
VERSIONS = (1, 2, 3)
SUFFIX = ".cert.json"

MAX_BYTES = 8_000_000
MAX_WORK = 8_000_000

_NAME = re.compile(r"(?!\d)\w+(\.\w+)*'*")


def is_name(name: object) -> bool:
    """Whether it can be printed, and be a file's name, without passing for anything else."""
    return isinstance(name, str) and len(name) <= MAX_NAME_LENGTH and bool(_NAME.fullmatch(name))
