"""Labelled texts through every command."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

import pytest
from sklearn import metrics

ROOT = Path(__file__).parents[2]
TRAIN, DEV, TEST = (ROOT / f"data/genres/{split}.csv" for split in ("train", "dev", "test"))
REVIEWS = ROOT / "tests/inputs/tables/reviews.csv"


def rows_of(data, **options):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), **options))


def test_a_table_comes_back_unchanged_with_its_labels(arcwise, tmp_path):
    table = '\ufeffTitle;;\r\nid;Text;Label\r\n=1+1;"a;\nb";=x\r\n;;\r\n007; b c ;-1\r\n8;c\r\n'
    (tmp_path / "train").write_text("text,label\n" + "a b,=x\nb c,-1\n" * 4)
    arcwise("train", "train", "-o", "m")
    lines = arcwise("classify", "-m", "m", stdin=table.encode()).stdout.decode().split("\r\n")
    assert [line.rsplit(";", 1)[0] for line in lines] == [
        "\ufeffTitle;",
        "id;Text;Label;predicted",
        '=1+1;"a;\nb";=x;\'=x',
        ";",
        "007; b c ;-1;-1",
        "8;c;;-1",
        "",
    ]
    arcwise("run", "train", "train", "out")
    assert arcwise.json("eval", "train", "out")["rows"][0]["accuracy"] == 100


def test_every_form_of_input_gets_the_same_labels(arcwise, classifier):
    def classify(data, *options):
        return arcwise("classify", "-m", classifier, *options, stdin=data.encode()).stdout

    rows = rows_of(classify(TEST.read_text(), "--top", 2))
    labels = [row["predicted"] for row in rows]
    assert all(float(row["probability"]) >= float(row["probability_2"]) for row in rows)
    lines = "".join(row["text"] + "\n" for row in rows)
    assert classify(lines * 200, "--lines").decode().split() == labels * 200
    assert classify(lines, "--lines", "--top", 1).decode().split()[1] == rows[0]["probability"]
    for data in (
        "\n".join(json.dumps({"body": row["text"], "n": [1]}) for row in rows),
        "".join(f"__label__{row['label']} {row['text']}\n" for row in rows),
    ):
        assert [json.loads(line)["predicted"] for line in classify(data).splitlines()] == labels
    twice = classify(classify(TEST.read_text()).decode())
    assert [row["new_predicted"] for row in rows_of(twice)] == labels


def test_the_scores_are_those_of_scikit_learn(arcwise, classifier, tmp_path):
    gold = [row["label"] for row in rows_of(TEST.read_bytes())]
    given = [
        row["predicted"] for row in rows_of(arcwise("classify", "-m", classifier, TEST).stdout)
    ]
    given[0] = "unheard of"
    report = arcwise.json("eval", TEST, "-", "--by", "all", stdin="\n".join(given).encode())
    scores = {row["system"]: row for row in report["rows"]}
    theirs = metrics.classification_report(gold, given, output_dict=True, zero_division=0)
    assert scores["-"]["accuracy"] == pytest.approx(100 * theirs["accuracy"])
    for mean in ("macro", "weighted"):
        assert scores["-"][f"{mean}_f1"] == pytest.approx(100 * theirs[f"{mean} avg"]["f1-score"])
    assert scores["baseline: majority"]["accuracy"] == pytest.approx(
        100 * max(map(gold.count, gold)) / len(gold)
    )
    for row in report["tables"]["label"]["rows"]:
        for score in ("precision", "recall"):
            assert row[score] == pytest.approx(100 * theirs[row["group"]][score])
    matrix = report["tables"]["confusions"]["rows"]
    labels = [row["gold"] for row in matrix]
    counts = [[row[f"as {label}"] for label in labels] for row in matrix]
    assert counts == metrics.confusion_matrix(gold, given, labels=labels).tolist()


def test_compare_ranks_and_draws_loss_curves(arcwise, tmp_path):
    shutil.copytree(TRAIN.parent, tmp_path / "data")
    table = arcwise.json("compare", "data", "--html", "page.html", "--keep", "kept", "--epochs", 3)
    assert len(table["rows"]) == 6 and table["rows"][-1]["p_value"] is not None
    page = (tmp_path / "page.html").read_text()
    assert "Loss curves" in page and "Confusion matrix" in page and "baseline: majority" in page
    assert len(rows_of((tmp_path / "kept/linear-fast-epochs-3.csv").read_bytes())) == 41


def test_trace_info_and_bench(arcwise, classifier):
    trace = arcwise.json("trace", "-m", classifier, "--lines", stdin=b"Stir the flour.")
    assert trace["label"] == "instructions" and trace["evidence"][0]["weight"] > 0
    assert b"gold: " in arcwise("trace", "-m", classifier, TEST, "-s", 2).stdout
    heaviest = arcwise.json("info", classifier, "--heaviest", "--top", 2)["rows"]
    assert len(heaviest) == 2 * len({row["for"] for row in heaviest}) == 12
    word = next(row for row in heaviest if " " not in row["feature"])
    traced = arcwise("trace", "-m", classifier, "--lines", stdin=word["feature"].encode())
    assert f"{word['weight']:.3f}".encode() in traced.stdout
    assert arcwise.json("bench", TEST, "-m", classifier)["rows"][0]["texts_per_second"] > 0


@pytest.mark.parametrize("name", ["linear", "dense,epochs=1", "recurrent,epochs=1"])
def test_odd_data(arcwise, tmp_path, name):
    (tmp_path / "dev.csv").write_text("text,label\n,good\nfine,so-so\n")
    log = arcwise("train", REVIEWS, "--dev", "dev.csv", "--classifier", name, "-o", "m").stderr
    assert 'training lacks, such as "so-so"' in log
    huge = "cold soup " * 10**6
    assert (
        len(arcwise("classify", "-m", "m", "--lines", stdin=f"\n{huge}".encode()).stdout.split())
        == 2
    )
    table = f'text\n"{huge}"\n'.encode()
    assert arcwise("classify", "-m", "m", stdin=table).stdout.count(b",") == 4
    assert (
        "16 MB" in arcwise("classify", "-m", "m", "--lines", stdin=table[5:-1] * 2, status=1).stderr
    )


def test_errors_name_their_cause_and_lose_nothing(arcwise, classifier, model, tmp_path):
    one = arcwise("train", "-o", "m", stdin=b"text,label\na,x\nb,x\n", status=1)
    assert 'only the label "x"' in one.stderr
    shutil.copy(REVIEWS, tmp_path / "mine.csv")
    arcwise("train", TRAIN, "-o", "mine.csv", status=1)
    arcwise("run", TRAIN, TEST, "mine.csv", status=1)
    arcwise("classify", "-m", classifier, "mine.csv", "-o", "mine.csv", status=1)
    assert (tmp_path / "mine.csv").read_bytes() == REVIEWS.read_bytes()
    assert "expected a classifier" in arcwise("classify", "-m", model, TEST, status=2).stderr
    assert "expected a parser" in arcwise("parse", "-m", classifier, status=2).stderr
    bad = b"text,id\nfine,1\ncaf\xe9,2\n"
    assert ":3: " in arcwise("classify", "-m", classifier, stdin=bad, status=1).stderr
    kept = arcwise("classify", "-m", classifier, "--skip-invalid", stdin=bad).stdout
    assert kept.endswith(b"\ncaf\xe9,2\n")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "floor"), [("crowdflower", 49), ("goemotions", 59.5)])
def test_accuracy_floor(arcwise, name, floor):
    folder = Path(os.environ.get("ARCWISE_LABELLED") or "absent").absolute() / name
    if not folder.is_dir():
        pytest.skip(f"no {name} in $ARCWISE_LABELLED")
    labelled = arcwise("run", folder / "train.csv.gz", folder / "dev.csv.gz", "-").stdout
    assert arcwise.scores(folder / "dev.csv.gz", labelled)["macro_f1"] > floor


@pytest.mark.parametrize(
    ("gold", "system"),
    [
        ("text,label\na b,x\nc d,y\n", "text,label,y_hat\na b,x,x\nc d,y,x\n"),
        ("text,label\na b,1\nc d,0\n", "text,label\na b,1.0\nc d,1.0\n"),
        ("text,label\na b,Pos\nc d,Neg\n", "text,label\na b,pos\nc d,pos\n"),
        ("x,a b\nx,c d\n", "x,a b,x,0.9\nx,c d,y,0.8\n"),
        ("My reviews, 2024\nreview,mood\na b,x\nc d,x\n", "text,predicted\na b,x\nc d,y\n"),
    ],
)
def test_eval_finds_the_labels_that_the_system_gave(arcwise, tmp_path, gold, system):
    (tmp_path / "gold.csv").write_text(gold)
    rows = arcwise.json("eval", "gold.csv", stdin=system.encode())["rows"]
    assert {row["system"]: row["accuracy"] for row in rows}["-"] == 50


def test_prose_with_commas_is_no_table(arcwise, classifier):
    prose = b"Stir the flour, then bake.\nHello, how are you?\nPrices rose, he said.\n"
    assert "--lines" in arcwise("classify", "-m", classifier, stdin=prose, status=1).stderr
    numbered = arcwise("classify", "-m", classifier, stdin=b"1,Stir the flour.\n2,Bake it.\n")
    assert numbered.stdout.startswith(b"1,Stir the flour.,instructions,")


def test_guessed_columns_are_named(arcwise, tmp_path):
    (tmp_path / "train").write_text("comment,day\n" + "so good,Mon\nso bad,Tue\n" * 4)
    said = arcwise("train", "train", "-o", "m").stderr
    assert 'the texts from the column "comment" and the labels from "day"' in said


def test_test_data_may_write_its_labels_in_another_case(arcwise, tmp_path):
    (tmp_path / "train").write_text("text,label\n" + "so good,yes\nso bad,no\n" * 4)
    (tmp_path / "test").write_text("text,label\nso good,YES\nso bad,No\n")
    report = arcwise.json("compare", "--train", "train", "--test", "test", "--classifier", "linear")
    assert max(row["accuracy"] for row in report["rows"]) == 100


def test_a_system_may_write_the_same_texts_otherwise(arcwise, tmp_path):
    (tmp_path / "gold").write_text("text,label\nZo\u00eb left,a\nwe came,b\n")
    (tmp_path / "given").write_text("text,label\nZoe\u0308 left,a\n we came,a\n")
    assert arcwise.json("eval", "gold", "given")["rows"][0]["accuracy"] == 50


@pytest.mark.parametrize(
    ("blanks", "answer"), [("", ["b", "0.7000"]), (",a\n" * 8, ["a", "0.9568"])]
)
def test_an_empty_text_gets_the_odds_of_the_training_data(arcwise, tmp_path, blanks, answer):
    (tmp_path / "train").write_text("text,label\n" + "x y,a\n" * 2 + "z w,b\n" * 6 + blanks)
    arcwise("train", "train", "-o", "m")
    labelled = arcwise("classify", "-m", "m", "--lines", "--top", 1, stdin=b"\n \n")
    assert labelled.stdout.decode().split() == answer * 2


def test_comments_above_a_table_do_not_make_it_a_treebank(arcwise, tmp_path):
    (tmp_path / "gold").write_text("# exported\n# by a tool\ntext\tlabel\nx y\ta\nz w\tb\n")
    assert arcwise.json("eval", "gold", "gold")["rows"][0]["accuracy"] == 100


def test_no_header_is_written_for_a_table_that_is_refused(arcwise, classifier):
    table = b"text,label\nx y,a\nz w,b\nx,y,z\n"
    assert arcwise("classify", "-m", classifier, stdin=table, status=1).stdout == b""


def test_labels_in_another_case_are_the_same_labels(arcwise, tmp_path):
    table = "text,label\n" + "nice one,Good\nvile one,Bad\n" * 10
    (tmp_path / "upper").write_text(table)
    (tmp_path / "lower").write_text(table.lower())
    for name in ("upper", "lower"):
        assert "lacks" not in arcwise("train", "upper", "--dev", name, "-o", f"{name}.m").stderr
    assert (tmp_path / "upper.m").read_bytes() == (tmp_path / "lower.m").read_bytes()
    arcwise("train", "lower", "--from", "upper.m", "-o", "more")
    assert arcwise.json("info", "more")["labels"] == "Bad, Good"
    arcwise("eval", "upper", "lower", "--html", "page.html")
    assert "got wrong" not in (tmp_path / "page.html").read_text()


def test_texts_that_were_guarded_from_a_spreadsheet_can_be_scored(arcwise, tmp_path):
    rows = "".join(f"@user{i} nice,a\n'=vile {i},b\n" for i in range(6))
    (tmp_path / "all.csv").write_text("text,label\n" + rows)
    arcwise("compare", "all.csv", "--folds", 2, "--classifier", "linear", "--keep", "kept")
    assert arcwise.json("eval", "all.csv", "kept/linear-fast.csv")["rows"][0]["accuracy"] == 100


def test_compare_never_writes_over_a_file_of_a_folder_that_it_reads(arcwise, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(TEST, tmp_path / "data/some.csv")
    for data in (("--train", TRAIN, "--test", "data"), ("data", "--folds", 2)):
        arcwise("compare", *data, "--classifier", "linear", "-o", "data/some.csv", status=1)
        assert (tmp_path / "data/some.csv").read_bytes() == TEST.read_bytes()


def test_a_key_that_comes_late_keeps_its_value(arcwise, classifier):
    rows = b'{"text": "a b"}\n' * 200 + b'{"text": "a b", "probability": 7}\n'
    last = json.loads(arcwise("classify", "-m", classifier, stdin=rows).stdout.splitlines()[-1])
    assert last["probability"] == 7 and 0 < last["new_probability"] <= 1


def test_the_intervals_of_many_labels_are_those_of_few(arcwise, tmp_path):
    def interval(labels):
        gold = [f"l{i % labels}" for i in range(400)]
        given = [gold[i - 1] if i % 3 == 0 else label for i, label in enumerate(gold)]
        (tmp_path / "gold").write_text("text,label\n" + "".join(f"a b,{x}\n" for x in gold))
        rows = arcwise.json(
            "eval", "gold", "-", "--bootstrap", 200, stdin="\n".join(given).encode()
        )
        return rows["rows"][0]["accuracy_low"], rows["rows"][0]["accuracy_high"]

    assert interval(50) == pytest.approx(interval(2))


def test_trace_shows_the_heaviest_words_and_misses_no_text(arcwise):
    trace = ("trace", "-m", ROOT / "tests/models/v2-dense.model", "--lines")
    text = b"the the the the oven"
    assert b"\noven " in arcwise(*trace, "--top", 2, stdin=text).stdout
    assert "no text 9" in arcwise(*trace, "-s", 1, "-s", 9, stdin=text, status=2).stderr
