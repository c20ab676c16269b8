"""What `compare` shows its systems, and how it divides data that has no split."""

import csv
import re
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data"
QUICK = ("-p", "transition", "--epochs", 2)


def leader(report):
    return next(row for row in report["rows"] if "baseline" not in row["system"])


def test_from_words_it_scores_as_parse_with_retag(arcwise, sample):
    report = arcwise.json("compare", sample.folder, *QUICK, "--pipeline", "--keep", "kept")
    parsed = arcwise("parse", "--retag", sample.test, "-m", "kept/transition-fast-epochs-2.model")
    assert report["input"] == "gold words and predicted tags"
    assert leader(report)["las"] == arcwise.scores(sample.test, parsed.stdout)["las"]
    assert leader(report)["las"] < leader(arcwise.json("compare", sample.folder, *QUICK))["las"]


def test_from_text_it_scores_as_eval(arcwise, sample, tmp_path):
    # Without their full stops, sentences are hard to tell apart.
    trees = re.sub(
        r"(?m)^\d+\t\.\t.*\n(?=\n)|(?<=\w)\.$|SpaceAfter=No(?=\n\d+\t\.\t.*\n\n)",
        lambda match: "_" * (match[0] == "SpaceAfter=No"),
        sample.test.read_text(),
    )
    (tmp_path / "test").write_text(re.sub(r"(?m)^# text.*\n", "", trees))
    options = ("--test", "test", "-p", "transition:classic", "--text", "--keep", "kept")
    report = arcwise.json("compare", sample.folder, *QUICK, *options, "--html", "page.html")
    table = arcwise.json("eval", "-v", "test", "kept/transition-fast-epochs-2.conllu")
    scores = {row["metric"].lower(): row["f1"] for row in table["rows"]}
    fast, classic = report["rows"]
    assert report["input"] == "plain text"
    assert scores["sentences"] < 90 and classic["las"] is None
    for metric in ("uas", "las", "words", "sentences", "upos", "lemmas"):
        assert fast[metric] == pytest.approx(scores[metric])
    assert fast["las_low"] < fast["las"] < fast["las_high"]


def test_phrases_are_compared_from_words_but_not_from_text(arcwise):
    report = arcwise.json("compare", DATA / "phrases", *QUICK, "--pipeline")
    assert 40 < leader(report)["f1"] < 100
    assert "--text" in arcwise("compare", DATA / "phrases", "--text", status=2).stderr


def test_folds_predict_each_sentence_once_in_order(arcwise, sample):
    report = arcwise.json("compare", sample.train, *QUICK, "--folds", 3, "--keep", "kept")
    scores = arcwise.json("eval", sample.train, "kept/transition-fast-epochs-2.conllu")["rows"][0]
    assert 60 < leader(report)["las"] == scores["las"] < 90


def test_folds_keep_documents_whole(arcwise, tmp_path):
    """Each document has a label of its own, which only a leak could teach."""
    with (tmp_path / "trees.conllu").open("w") as file:
        for name in "abcd":
            tree = f"1\t{name}\t_\tX\t_\t_\t0\t{name}\t_\t_\n\n"
            file.write("# newdoc\n" + tree * (ord(name) - 90))
    row = leader(arcwise.json("compare", "trees.conllu", *QUICK, "--folds", 3))
    assert (row["uas"], row["las"]) == (100, 0)
    assert "found 4 documents" in arcwise("compare", "trees.conllu", "--folds", 5, status=1).stderr

    with (tmp_path / "texts.csv").open("w") as file:
        rows = [(f"{name * 3} {i}", name, name) for name in "abcdef" for i in range(9)]
        csv.writer(file).writerows([("text", "label", "author"), *rows])
    compare = ("compare", "texts.csv", "--classifier", "linear", "--folds", 3)
    assert leader(arcwise.json(*compare))["accuracy"] == 100
    assert leader(arcwise.json(*compare, "--document-column", "author"))["accuracy"] == 0


@pytest.mark.parametrize(
    "options", [("--folds", 1), ("--folds", 2, "--test", "x"), ("--text", "--by", "relation")]
)
def test_senseless_protocols_are_bad_usage(arcwise, sample, options):
    assert options[0] in arcwise("compare", sample.folder, *options, status=2).stderr


def test_bench_takes_plain_text(arcwise, model):
    row = arcwise.json("bench", "--text", "-m", "english", stdin=b"Cats purr. Dogs bark.")["rows"][
        0
    ]
    assert row["words_per_second"] == pytest.approx(3 * row["sentences_per_second"])
    assert "pipeline" in arcwise("bench", "--text", "-m", model, stdin=b"Hi.", status=1).stderr
