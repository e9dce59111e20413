import pacproof
from tests.grading.classes import PROVED, SQUARE, write

MARKUP = "<img src=x onerror=alert(1)><u>&amp; {{ 7*7 }}"


def test_each_answer_is_behind_its_cell(tmp_path, visit):
    files = {
        f"{MARKUP}.pac": f"# {MARKUP}\n{PROVED}",
        "broken.pac": f'import "{MARKUP}"',
        "slip.pac": f"{SQUARE}proof have x*x < x*y qed",
        "weaker.pac": PROVED.replace("0 <= x", "1 <= x"),
    }
    write(tmp_path, {"hw.pac": f"{SQUARE}proof have x*x <= 12345*0 + x*y qed"})
    pacproof.certify(write(tmp_path / "class", files) / "weaker.pac", out=tmp_path / "class" / "certified")
    pacproof.grade(tmp_path / "hw.pac", tmp_path / "class", out=tmp_path / "marks.html", jobs=1)
    page = visit(tmp_path / "marks.html")
    assert page.locator("tbody th").all_inner_texts() == [MARKUP, "broken", "certified", "slip", "weaker"]
    cells, shown = page.locator("tbody a"), page.locator(".answer:visible")
    assert cells.all_inner_texts() == ["proved", "unreadable", "changed", "unproved", "changed"]
    assert shown.count() == page.locator("u").count() == 0 and "12345" not in page.inner_text("body")

    def behind(place, part):
        cells.nth(place).click()
        assert shown.count() == 1 and page.evaluate("document.documentElement.scrollWidth") <= 360
        return shown.locator(part)

    assert behind(0, ".line .verdict").all_inner_texts() == ["proved"] * 3
    assert MARKUP in behind(1, ".finding").inner_text()
    assert "assume 1 <= x" in behind(2, "pre").last.inner_text()
    assert behind(3, "figure img").is_visible()
    assert behind(4, ".difference").all_inner_texts() == ["was set:   assume 0 <= x", "handed in: assume 1 <= x"]


def test_a_refutation_that_was_asked_for_looks_solved(tmp_path, visit):
    false = "theorem {} fix x : real show x > 0 "
    problems = f"{false.format('asked')}expect refuted {false.format('slip')}{PROVED}"
    write(tmp_path, {"hw.pac": problems, "class/a.pac": problems})
    pacproof.grade(tmp_path / "hw.pac", tmp_path / "class", out=tmp_path / "marks.html", jobs=1)
    page = visit(tmp_path / "marks.html")
    asked, slip, proved = page.locator("tbody .verdict").evaluate_all("all => all.map(v => getComputedStyle(v).color)")
    assert asked == proved != slip and page.locator("thead").inner_text().count("to refute") == 1
