"""A folder of proofs is a test suite, with no conftest."""

import pytest


@pytest.fixture
def suite(pytester):
    pytester.makefile(
        ".pac",
        course="""
        theorem good fix x : real show x < x + 1
        theorem known_false fix x : real show x > 0 expect refuted
        theorem bad fix x : real assume x > 1 show x > 0
        proof
          have too_much: x > 2
        qed
        """,
    )
    return pytester


def test_each_theorem_is_a_test_and_a_failure_shows_its_step(suite):
    result = suite.runpytest_subprocess()
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["course.pac:5: refuted", "*5 | have too_much: x > 2", "FAILED course.pac::bad*"])


def test_k_selects_theorems(suite):
    suite.runpytest_subprocess("-k", "good").assert_outcomes(passed=1, deselected=2)


def test_a_bad_file_fails_and_the_others_run_under_xdist(suite):
    suite.makefile(".pac", broken="theorem t show 1 <")
    result = suite.runpytest_subprocess("-n", "2", "-k", "good or broken")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*broken.pac:1:*"])


PROXY = 'function FindProxyForURL(url, host) {\n  // the theorem of least surprise\n  return "DIRECT";\n}\n'
FOREIGN = {
    "proxy": PROXY.encode(),
    "windows": PROXY.replace("\n", "\r\n").encode("utf-16"),
    "minified": b'var c="#",FindProxyForURL=function(u,h){return"DIRECT"};',
    "genome": bytes(range(256)),
}
FAULTY = {
    "misspelt": b"theorm t show 1 < 2",
    "empty": b"",
    "latin": b"# caf\xe9\ntheorem t show 1 < 2",
    "wide": "theorm t show 1 < 2".encode("utf-16"),
    "unmarked": "theorem t show 1 < 2".encode("utf-16-le"),
    "mention": b"# function FindProxyForURL(url, host)\nshow 1 < 2",
    "named": b"define FindProxyForURL(x) = x\ntheorem t show 2 < 1",
}


def test_other_formats_are_left_alone_and_faulty_proofs_are_not(pytester):
    for name, data in (FOREIGN | FAULTY).items():
        (pytester.path / f"{name}.pac").write_bytes(data)
    (pytester.path / "CAPITALS.PAC").write_text("theorem t show 2 < 1")
    result = pytester.runpytest_subprocess()
    failed = {line.split()[1].partition(".")[0] for line in result.outlines if line.startswith("FAILED")}
    assert failed == {*FAULTY, "CAPITALS"}


def test_with_no_solver_a_proof_fails_and_other_tests_run(suite):
    suite.makeconftest("import sys; sys.modules['z3'] = None")
    suite.makepyfile(test_own="def test_own(): pass")
    result = suite.runpytest_subprocess()
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*checking a proof needs z3*"])
