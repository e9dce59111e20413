import csv
import io
import random
from contextlib import suppress

import pytest

from pacproof import InputError
from pacproof.tables import columns, sheets
from pacproof.tables.reading import read_losses, read_rivals, read_scores

LOSSES = [0.25, 0.0, 0.05, 1.0]


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (path := tmp_path / "data.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        "loss\n0.25\n0\n0.05\n1",
        "0.25\n0\n.05\n1\n",
        "0,25\n0\n0,05\n1\n",
        "Verlust\n0,25\n0\n0,05\n1\n",
        "\ufeffLoss\r\n0.25\r\n0\r\n0.05\r\n1\r\n\r\n",
        "loss\r0.25\r0\r0.05\r1\r",
        "# loss\n2.500000000000000000e-01\n0.0e+00\n5.000000000000000278e-02\n1.0e+00\n",
        "Run 7, held out\n\nloss\n0,25\n0\n0,05\n1\n",
        "loss\n25%\n0 %\n5,0%\n100%\n",
        ",0\n0,0.25\n1,0.0\n2,0.05\n3,1.0\n",
        ",brier\n0,0.25\n1,0.0\n2,0.05\n3,1.0\n",
        'id,loss\n1,"0,25"\n2,0\n3,"0,05"\n4,1\n',
        "id;LOSS \n1;0,25\n;\n2;0\n\n3;0,05\n4;1\n;\n",
        "sep=;\nid;loss\n1;0,25\n2;0\n3;0,05\n4;1\n",
        "Loss;;\nid;loss;\n1;0,25;\n2;0;\n3;0,05;\n4;1;\n",
        "Results,,\nSeed,7,\n,,\nid,name,brier\n1,a,0.25\n2,b,0\n3,c,0.05\n4,d,1\n",
        "name\tloss\nSmith, J.\t0.25\nLee, K.\t0\nWu, A.\t0.05\nRoy, B.\t1\n",
        'text,loss\n"a;b\nc",0.25\n"d;e",0\n"f;""g""",0.05\nh;i,1\n',
        "id | loss\n1 | 0.25\n2 | 0\n3 | 0.05\n4 | 1\n",
        "id  loss\n1  0.25\n2  0\n3  0.05\n4  1\n",
        ",status,brier\n0,ok,0.25\n1,error,0\n2,loss,0.05\n3,ok,1\n",
        'text,loss\n"Dear Al, hello\nBye",0.25\nMean people,0\nTotal Recall,0.05\nMax,1\n',
        "id, loss\n1, 0.25\n2, 0\n3, 0.05\n4, 1\n",
        "weight,loss\n3,0.25\n2,0\n7,0.05\n1,1\n",
    ],
)
def test_a_file_as_people_save_it(saved, text):
    assert read_losses(saved(text)).values == [LOSSES]


@pytest.mark.parametrize(
    ("text", "row", "message"),
    [
        ("", 1, "the file is empty"),
        ("Title\nloss\n", 2, "no values below the header"),
        ("id,loss\n1,0.5\n2,\n", 3, "row 3, column 'loss': the value is missing"),
        ("id,loss\n1,0.5\n2\n", 3, "missing"),
        ('loss\n0.5\n""\n0.1\n', 3, "missing"),
        ("brier\nNA\n0.5\n", 2, "missing"),
        ("nan\n0.5\n", 1, "missing"),
        ("<0.1\n0.5\n", 1, "not a finite number"),
        ("loss\nfailed\n0.5\n", 2, "'failed' is not a finite number"),
        ("loss\n0.5\n1_0\n", 3, "not a finite number"),
        ("loss\n0.5\n1e999\n", 3, "too large"),
        ("loss\n0.5\nloss\n0.1\n", 3, "not a finite number"),
        ("0.5\nloss\n0.1\n", 1, "stands above the header"),
        ("a,b\n0.1,0.2\n", 1, "ambiguous: row 1 has 'a', 'b'"),
        ("loss,Loss\n0.1,0.2\n", 1, "ambiguous"),
        ("label,prediction,loss\n1,1,0.2\n", 1, "ambiguous"),
        ("id\n0\n1\n", 1, "no column of losses"),
        ("id,loss\n1,0,25\n2,0,5\n", 2, "row 2 has 3 cells"),
        ("0,1\n1,1\n", 1, "may be two columns, or have a decimal comma"),
        ("loss,squared\n0,25\n0,05\n", 3, "may be two columns, or have a decimal comma"),
        ("id;loss\n1;0,5\n2;0.5\n", 3, "has a decimal point, but an earlier row has a decimal comma"),
        ("id;loss\n1;7\n2;1.250\n", 3, "write 1250 for thousands, or 1.2500"),
        ('loss\n7\n"1,250"\n', 3, "ambiguous"),
        ("0\n0.5\n0.0\n", 1, "the name that pandas gives"),
        ("id,loss\n1,0.5\n2,0.1\nMean,0.3\n", 4, "seems to sum up"),
        ('id,loss\n1,0.5\n"2,0.1\n3,0.2\n', 3, "stray quotation mark"),
        ("loss\n0.5\n\xe9\n".encode("latin-1"), 3, "not UTF-8"),
        ("Loss, normalised\n0,9\n0,75\n0,8\n", 2, "'0,9' may be two columns, or have a decimal comma"),
        ("Loss, normalised, run 2\n1\n0,9\n0,8\n", 3, "or have a decimal comma"),
        ("Loss\n980\n1.250\n2.300\n", 3, "write 1250 for thousands"),
        ("Loss EUR\n980\n1 250\n2 300\n", 3, "'1 250' may be two columns, or have a space for thousands"),
        ('text\tloss\n"Stop.\t1\nGo away.\t1\nNow."\t0\n' + "ok\t0\n" * 20, 2, "lines that look like rows"),
        ('loss,text\n0,ok\n1,"Stop.\n1,Now."\n0,ok\n', 3, "lines that look like rows"),
        ('text\tlabel\tpred\n"Stop.\ta\tb\nNow."\ta\ta\nok\tb\tb\n', 2, "lines that look like rows"),
        ('label,prediction\n"1,2","1,20"\n', 2, "it has the value of '1,2'"),
        ("label,prediction\n250.1,250.1\n250.10,250.1\n", 3, "it has the value of '250.1'"),
        ("id,loss\n1,0.3\n2,0.1\nMean loss,0.2\n", 4, "seems to sum up"),
        ("id,loss\n1,0.3\nmean,0.3\n" + "".join(f"p{n},0.3\n" for n in range(5)), 3, "seems to sum up"),
        ("label,prediction\n1,0.8\n0,0\n", 2, "seems to be a score"),
        ("label,prediction\ncat,cat\ndog,Dog\n", 3, "ambiguous"),
        ("label,prediction\nyes,1\nno,0\n", 2, "no prediction is among the labels"),
        ("label,prediction\ncat,cat\nNA,NA\n", 3, "missing"),
        ("label,prediction\ncat,cat\nlabel,prediction\ndog,dog\n", 3, "repeats the header"),
    ],
)
def test_a_fault_is_reported_with_its_row(saved, text, row, message):
    with pytest.raises(InputError, match=message) as raised:
        read_losses(saved(text))
    assert raised.value.position.line == row


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("loss\n0.5\n\n0.1\n", "row 3 is empty"),
        ("loss\n\n\n0.5\n0.1\n\n", "row 2 and 1 more are empty"),
        ("a,loss\n1,0.5\n,\n2,0.1\n\n", "row 3 is empty"),
        ("sep=,\n0\n1\n0\n", "row 2 counts as an example"),
        ("Results\nloss\n0.5\n", "the header is row 2"),
        ("id,2024\n1,0.5\n", "taken for the header"),
        ("0\n1\n0\n", "row 1 counts as an example"),
        ("correct\nTRUE\nfalse\n", "less is better"),
    ],
)
def test_a_guess_is_told(saved, text, note):
    [told] = read_losses(saved(text)).notes
    assert note in told


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("y_true,y_pred\n1,1.0\n0,TRUE\n-1,−1\n", {}),
        ("Pets\nLabel;Prediction\ncat; cat\nA;a\na;a\n", {}),
        ("Pets\nkind,guess\ncat,cat\ncat,dog\ndog,dog\n", {"label": "Kind", "prediction": "2"}),
        ("# label prediction\n1.0e+00 1.0e+00\n0 1\n0 0\n", {}),
        ("label, prediction\n1,1\n0,1\n0,0\n", {}),
        ("label,prediction\n1.5,1.5\n2.5,1.5\n2,2.0\n", {}),
        ("1,1\n0,1\n0,0\n", {"label": "1", "prediction": "2"}),
    ],
)
def test_labels_and_predictions(saved, text, options):
    assert read_losses(saved(text), **options).values == [[0, 1, 0]]


def test_rows_of_classes_do_not_pass_for_a_header_in_silence(saved):
    data = read_losses(saved("gold,guess\nok,warn\nwarn,ok\nerror,fatal\nok,ok\n"), label="1", prediction="2")
    assert data.values == [[1, 1, 1, 0]]
    [note] = read_losses(saved("cat,dog\nfox,fox\n"), label="1", prediction="2").notes
    assert "is taken for the header" in note
    assert not read_losses(saved("gold,guess\nfox,fox\n"), label="gold", prediction="guess").notes
    with pytest.raises(InputError, match="it may be row 1 or row 2"):
        read_losses(saved("gold,guess\nok,warn\n1,1\n"), label="1", prediction="2")


def test_scores_with_a_comma_in_their_heading(saved):
    with pytest.raises(InputError, match="row 2 is ambiguous"):
        read_scores(saved("Score, raw\n0,9\n0,75\n"))
    assert read_scores(saved('"Score, raw"\n0,9\n0,75\n')).values == [[0.9, 0.75]]


@pytest.mark.parametrize("cells", ["1.250 980.000", "1.250 0.125 2", "1.250 1.5 2", "1.250 1000"])
def test_a_point_that_groups_no_thousands(saved, cells):
    assert read_scores(saved("\n".join(["score", *cells.split()]))).values == [[*map(float, cells.split())]]


def test_a_column_by_its_very_name_in_another_case_or_by_its_number(saved):
    path = saved("a,A,Log Loss,2024\n1,2,3,4\n")
    assert [read_scores(path, name).values for name in ("A", "log_loss", "1")] == [[[2]], [[3]], [[1]]]
    assert read_rivals(path, ["2024", "a"]).values == [[4], [1]]
    with pytest.raises(InputError, match="there is no column 'b': row 1 has 'a', 'A', 'Log Loss', '2024'"):
        read_scores(path, "b")


def test_thousands_are_read_where_a_cell_shows_the_decimal_mark(saved):
    for cells in ("1.250\n2;−2.000,5", "1,250\n2;-2,000.5", "1\xa0250\n2;-2\u202f000,5"):
        assert read_scores(saved(f"id;score\n1;{cells}\n")).values == [[1250, -2000.5]]


def test_any_dialect_gives_the_same_columns(saved):
    rng = random.Random(0)
    for _ in range(150):
        separator, mark = rng.choice(",;\t|"), rng.choice(".,")
        losses = [[round(rng.random(), rng.choice([0, 2, 6])) for _ in "ab"] for _ in range(rng.choice([1, 3, 300]))]
        quoting, ending = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), rng.choice(["\n", "\r\n"])
        writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting, lineterminator=ending)
        writer.writerows([["Results, run 3"], []] * rng.randrange(2) + [["note", rng.choice(["old", "OLD"]), "new"]])
        for row in losses:
            writer.writerow([rng.choice(["", "a, b", 'c"', "d;e"]), *(f"{x:f}".replace(".", mark) for x in row)])
            writer.writerows([["", "", ""]] * (rng.random() < 0.1))
        found = read_rivals(saved(text.getvalue()), ["old", "new"]).values
        assert [list(row) for row in zip(*found, strict=True)] == losses, text.getvalue()[:200]


def test_any_text_gives_values_or_a_message(saved):
    rng, read = random.Random(0), 0
    pieces = [
        "loss",
        "label",
        "pred",
        "0",
        "1",
        ".",
        ",",
        ",",
        ";",
        "\n",
        "\n",
        "\n",
        '"',
        " ",
        "e",
        "%",
        "-",
        "\0",
        "²",
    ]
    for _ in range(800):
        path = saved("".join(rng.choices(pieces, k=rng.randrange(12))))
        with suppress(InputError):
            read += bool(rng.choice([read_losses, read_rivals, read_scores])(path).values[0])
    assert read > 10


@pytest.mark.parametrize(("module", "limit"), [(sheets, "MAX_BYTES"), (columns, "MAX_ROWS")])
def test_a_file_past_a_limit_is_refused(saved, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 10)
    with pytest.raises(InputError, match=r"10 .*the limit"):
        read_losses(saved("0.5\n" * 11))
