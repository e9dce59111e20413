"""What the text of one cell is."""

import re
import reprlib

TRUTHS = {"true": "1", "false": "0"}
_MISSING = re.compile(r"|[-–—.?]|#?n/?a|<na>|[-+]?nan|null|missing|#[a-z/0]+[!?]", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−]?[.,]?[0-9](?:[0-9.,]|[\xa0\u202f](?=[0-9]{3}))*(?:e[-+−]?[0-9]+)?(?:\s?%)?", re.IGNORECASE)
# Such a cell is a faulty value, and must not pass for a heading.
_NEARLY = re.compile(r"(?:[<>~='(]|\W?[-+])?\s?[.,]?\d[\d.,/]*\S?|[-+]?inf(?:inity)?|none", re.IGNORECASE)


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or cell.lower() in TRUTHS


def is_value(cell: str) -> bool:
    """Whether it stands where a number should."""
    return bool(cell) and (is_number(cell) or is_missing(cell) or bool(_NEARLY.fullmatch(cell)))


def plain_name(heading: str) -> str:
    """Without case, the `#` that NumPy puts before a header, or the difference between a space, `_` and `-`."""
    return " ".join(re.split(r"[\s_-]+", heading.lstrip("#").strip().casefold()))


def quoted(cell: str) -> str:
    """Short, and with no character that a terminal would obey."""
    return repr(cell) if len(cell) <= 60 else reprlib.repr(cell)
