"""Verified certificates as a page for an auditor."""

from collections.abc import Sequence

from pacproof.certificates.verifying import Verification
from pacproof.notation.measurability import proviso
from pacproof.render.pages import fill


def page_html(certificates: Sequence[tuple[str, Verification]]) -> str:
    """Each comes with the name of its file."""
    return fill("certificates_page.html", certificates=certificates, proviso=proviso)
