"""The auditor's page."""

import lzma
import shutil

from pacproof.cli import main
from tests.certificates.handmade import FROZEN


def test_a_folder_of_certificates(tmp_path, visit):
    text = lzma.decompress((FROZEN.with_name("version3") / "error_bound.cert.json.xz").read_bytes()).decode()
    (tmp_path / "a.cert.json").write_text(text.replace('"names":[]', '"names":["<script>x</script>"]'))
    (tmp_path / "b.cert.json").write_text(text.replace('"delta":"1/20"', '"delta":"1/1000"'))
    shutil.copy(FROZEN.with_name("version2") / "on_the_line.cert.json", tmp_path)
    assert main(["report", str(tmp_path), "--out", str(tmp_path / "page.html")]) == 1
    page = visit(tmp_path / "page.html")
    assert page.locator(".verdict").all_inner_texts() == ["proved", "rejected", "proved"]
    (claim,) = page.locator(".claim").all_inner_texts()
    assert "the true error in '<script>x</script>' is at most 0.0242666" in claim
    assert "99.9%" not in page.content()


def test_a_certificate_is_neither_overwritten_nor_mixed_with_proofs(tmp_path, capsys):
    path = str(shutil.copy(FROZEN.with_name("version2") / "on_the_line.cert.json", tmp_path))
    assert main(["report", path, "--out", path]) == 2
    assert main(["report", path, "--library", "--out", str(tmp_path / "page.html")]) == 2
    assert "not of both" in capsys.readouterr().err
