"""Filling the HTML templates. Everything is escaped, and a page loads nothing from outside itself."""

import os
import re
import sys
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from threading import RLock
from typing import TYPE_CHECKING

from pacproof.errors import InputError
from pacproof.extras import require
from pacproof.interrupts import interruptible
from pacproof.render.pictures import Chart, Scene

if TYPE_CHECKING:
    from jinja2 import Environment

_SYMBOLS = {"eps": "ε", "delta": "δ", "<=": "≤", ">=": "≥", "-": "−"}
_PLAIN = re.compile(r"\beps\b|\bdelta\b|<=|>=|(?<=[ (])-|(?<=\de)-")
_drawing = RLock()  # Matplotlib has one style for all threads


def require_page_libraries() -> None:
    require("a page", "jinja2", "matplotlib")


@interruptible
def fill(template: str, **values: object) -> str:
    require_page_libraries()
    return _environment().get_template(template).render(values)


def notebook_cell(template: str, **values: object) -> str | None:
    """None if the libraries are missing, so that a notebook falls back on plain text."""
    try:
        require_page_libraries()
    except InputError:
        return None
    return fill(template, **values)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("pacproof.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"image": _image, "symbols": _symbols}
    return environment


def _image(panel: Scene | Chart) -> str:
    """An address for <img>, in which an SVG can neither run a script nor clash with another's ids."""
    return "data:image/svg+xml;base64," + b64encode(svg([panel]).encode()).decode()


@interruptible
def svg(panels: Sequence[Scene | Chart]) -> str:
    with _drawing:
        _import_matplotlib()
        from pacproof.render.drawing import draw

        return draw(panels)


def _import_matplotlib() -> None:
    """A notebook's MPLBACKEND may name a backend that this Python lacks. That stops the import, yet SVG needs none."""
    if "matplotlib" in sys.modules or not (backend := os.environ.get("MPLBACKEND")):
        return
    try:
        del os.environ["MPLBACKEND"]
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = backend  # as the import would have done, for the caller's own figures


def _symbols(prose: str) -> str:
    return _PLAIN.sub(lambda match: _SYMBOLS[match[0]], prose)
