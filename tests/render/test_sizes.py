from pacproof import derive, sample_size, theorem_size


def test_a_size_shows_its_answer_and_its_promise():
    page = sample_size("box", dim=2, m=76, delta=0.05)._repr_html_()
    assert "<h2>ε = 0.09" in page and "<math" in page and "tightest box" in page and "boxes_binomial" in page


def test_the_size_of_a_theorem_shows_what_it_still_assumes(tmp_path):
    (path := tmp_path / "own.pac").write_text("theorem own fix m, k : nat assume m >= 5 and k < 2 show m >= 4")
    page = theorem_size("own", {}, file=path)._repr_html_()
    assert "<h2>m = 5</h2>" in page and "still assumes <math" in page and ">&lt;</mo>" in page
    path.write_text("theorem own fix m : nat assume m >= 5 show m >= 6")
    assert "own is refuted" in theorem_size("own", {}, file=path)._repr_html_()


def test_a_derivation_shows_its_steps_or_why_it_has_none():
    page = derive("exp(-m*eps) <= delta", "m", assume=["eps > 0", "delta > 0"])._repr_html_()
    assert "take logarithms" in page and "<mfrac>" in page and "the bound is exact" in page
    assert "No closed form" in derive("m*exp(m) <= 3", "m")._repr_html_()
