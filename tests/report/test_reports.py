"""The breakdowns, intervals and formats of eval and compare."""

import csv
import io
import json
import random
import re
import shutil
import statistics
import subprocess
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

QUICK = ["--parser", "transition,epochs=2"]


def sentences_of(path):
    """Each is its genre and its words as (tag, head, label), after a root."""
    for block in Path(path).read_text().strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if re.match(r"\d+\t", line)]
        words = [(row[3], int(row[6]), row[7].split(":")[0]) for row in rows]
        yield re.search("# genre = (.*)", block)[1], [("(root)", None, None), *words]


def ancestors(tree, word):
    return [] if word == 0 else [tree[word][1], *ancestors(tree, tree[word][1])]


def arc_length(tree, word):
    length = abs(tree[word][1] - word)
    names = ["1", "2", "3", *["4 to 6"] * 3, *["7 to 10"] * 4, "11 or more"]
    return names[min(length, 11) - 1] if tree[word][1] else "root"


def depth(tree, word):
    return str(min(len(ancestors(tree, word)), 7)).replace("7", "7 or more")


def crossing(tree, word):
    head = tree[word][1]
    between = range(min(head, word) + 1, max(head, word))
    return "projective" if all(head in ancestors(tree, other) for other in between) else "crossing"


def sentence_length(tree, _):
    tens = (len(tree) - 2) // 10
    return f"{tens * 10 + 1} to {tens * 10 + 10}" if tens < 4 else "41 or more"


GROUPS = {
    "relation": lambda tree, word: tree[word][2],
    "tag": lambda tree, word: tree[word][0],
    "arc-length": arc_length,
    "depth": depth,
    "crossing": crossing,
    "sentence-length": sentence_length,
    "comment:genre": None,
}


@pytest.fixture
def parsed(arcwise, model, sample, tmp_path):
    arcwise("parse", "-m", model, sample.test, "-o", "parsed")
    return tmp_path / "parsed"


@pytest.mark.parametrize("name", GROUPS)
def test_breakdowns_agree_with_plain_counting(arcwise, sample, tmp_path, name):
    # A spanning tree has many errors and crossing arcs.
    arcwise("run", sample.test, sample.train, "out", "--parser", "graph:classic,labels=yes")
    gold, predicted = {}, {}
    pairs = zip(sentences_of(sample.train), sentences_of(tmp_path / "out"), strict=True)
    for (genre, wanted), (_, given) in pairs:
        for i in range(1, len(wanted)):
            right = {"uas": wanted[i][1] == given[i][1], "las": wanted[i][1:] == given[i][1:]}
            for groups, tree in ((gold, wanted), (predicted, given)):
                groups.setdefault(GROUPS[name](tree, i) if GROUPS[name] else genre, []).append(
                    right
                )

    def share(words, score):
        return pytest.approx(100 * statistics.mean(w[score] for w in words)) if words else None

    rows = arcwise.json("eval", sample.train, "out", "--by", "all")["tables"][name]["rows"]
    assert {row["group"] for row in rows} == gold.keys() | predicted.keys()
    for row in rows:
        words, guesses = gold.get(row["group"], []), predicted.get(row["group"], [])
        assert row["words"] == len(words)
        assert (row["uas"], row["las"]) == (share(words, "uas"), share(words, "las"))
        if name in ("relation", "arc-length", "depth", "crossing"):
            score = "las" if name == "relation" else "uas"
            assert row["predicted"] == len(guesses)
            assert (row["precision"], row["recall"]) == (share(guesses, score), share(words, score))
            both = [row["precision"] or 0, row["recall"] or 0]
            assert row["f1"] == pytest.approx(statistics.harmonic_mean(both))


def test_confusions_are_the_commonest(arcwise, sample, parsed):
    labels, heads = Counter(), Counter()
    for (_, wanted), (_, given) in zip(*map(sentences_of, (sample.test, parsed)), strict=True):
        for (tag, head, label), (_, other_head, other_label) in zip(wanted, given, strict=True):
            if label != other_label:
                labels[label, other_label] += 1
            if head != other_head:
                heads[tag, wanted[head][0], wanted[other_head][0]] += 1
    tables = arcwise.json("eval", sample.test, parsed, "--by", "confusions")["tables"]
    for name, counts in (("label-confusions", labels), ("head-confusions", heads)):
        rows = tables[name]["rows"]
        assert [row["count"] for row in rows] == [count for _, count in counts.most_common(10)]
        for row in rows:
            key = tuple(row[key] for key in ("tag", "gold", "predicted") if key in row)
            assert counts[key] == row["count"]


def test_breakdowns_follow_the_convention(arcwise, sample, parsed):
    options = ["--by", "tag,relation", "--no-punct", "tag", "--full-labels"]
    report = arcwise.json("eval", sample.test, parsed, *options)
    tags, relations = (report["tables"][name]["rows"] for name in ("tag", "relation"))
    assert "PUNCT" not in [row["group"] for row in tags]
    assert "nmod:poss" in [row["group"] for row in relations]
    mean = statistics.fmean([row["las"] for row in tags], [row["words"] for row in tags])
    assert mean == pytest.approx(report["rows"][0]["las"])


def test_comments_of_documents_last_and_others_do_not(arcwise, tmp_path):
    comments = ["# meta::genre = news\n# by=Ana\n# sent_id = web-1", "# sent_id = web2", "# x"]
    word = "\n1\tHi\t_\tX\t_\t_\t0\troot\t_\t_\n\n"
    (tmp_path / "gold").write_text(word.join(comments) + word)
    tables = arcwise.json("eval", "gold", "gold", "--by", "meta::genre,by,source")["tables"]
    groups = [{row["group"]: row["words"] for row in table["rows"]} for table in tables.values()]
    assert groups == [{"news": 3}, {"(none)": 2, "Ana": 1}, {"web": 2, "(none)": 1}]


def test_intervals_agree_with_a_plain_bootstrap(arcwise, sample, parsed):
    counts = [
        (sum(a[1:] == b[1:] for a, b in zip(wanted, given, strict=True)) - 1, len(wanted) - 1)
        for (_, wanted), (_, given) in zip(*map(sentences_of, (sample.test, parsed)), strict=True)
    ]
    draw = random.Random(1).choices
    resamples = (zip(*draw(counts, k=len(counts)), strict=True) for _ in range(10_000))
    cuts = statistics.quantiles([100 * sum(a) / sum(b) for a, b in resamples], n=40)
    command = ["eval", sample.test, parsed, sample.test, sample.test]
    leader, twin, row = arcwise.json(*command)["rows"]
    assert (row["las_low"], row["las_high"]) == pytest.approx((cuts[0], cuts[-1]), abs=0.3)
    assert (leader["p_value"], twin["p_value"]) == (None, 1)
    assert row["p_value"] < 0.001
    assert arcwise.json(*command)["rows"][2] == row
    assert arcwise.json(*command, "--bootstrap-seed", 2)["rows"][2] != row

    assert "las_low" not in arcwise.json(*command[:3])["rows"][0]
    assert arcwise.json(*command[:3], "--bootstrap", 10_000)["rows"][0]["las_low"] == row["las_low"]
    assert "p_value" not in arcwise.json(*command, "--bootstrap", 0)["rows"][0]


def test_a_few_sentences_get_no_intervals(arcwise, odd):
    report = arcwise.json("eval", odd.gold, odd.gold, odd.system)
    assert report["intervals"].startswith("none")
    assert "p_value" not in report["rows"][0]


def test_every_format_has_the_same_figures(arcwise, sample, parsed, tmp_path):
    for extension in ("txt", "md", "csv", "tex", "json"):
        assert not arcwise("eval", sample.test, parsed, sample.test, "-o", f"t.{extension}").stdout
    row = json.loads((tmp_path / "t.json").read_text())["rows"][1]
    fields = list(csv.DictReader(io.StringIO((tmp_path / "t.csv").read_text())))[1]
    assert fields == {key: str(value) for key, value in row.items()}
    figures = f"{row['las']:.2f}", f"{row['las_low']:.1f}–{row['las_high']:.1f}"
    for extension, bar in (("txt", ""), ("md", r"\|"), ("tex", "&")):
        assert re.search(f" *{bar} +".join(figures), (tmp_path / f"t.{extension}").read_text())


def test_odd_words_stay_text_in_tables(arcwise, odd):
    def table(name):
        return arcwise(
            "eval", odd.gold, odd.system, "--by", "tag", "--format", name
        ).stdout.decode()

    report = json.loads(table("json"))
    assert {row["group"] for row in report["tables"]["tag"]["rows"]} == set(odd.words)
    assert report["rows"][0]["system"] == odd.system

    rows = list(csv.reader(io.StringIO(table("csv").split("\n\ntag\n")[1])))[1:]
    assert {row[0] for row in rows} == {word.replace("=", "'=") for word in odd.words}
    assert {row[1] for row in rows} == {"'" + odd.system.replace("\x1b", " ")}

    assert r"| \</text\>\<b\>\&amp; " in table("markdown")
    assert r"\texttt{\symbol{34}}\textbackslash{}\{\%\$\} " in table("latex")
    assert not any("\x1b" in table(name) for name in ("text", "markdown", "latex", "json"))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_latex_tables_compile(arcwise, odd, sample, parsed, tmp_path):
    arcwise("eval", odd.gold, odd.system, odd.gold, "--by", "all,note", "-o", "odd.tex")
    arcwise("eval", sample.test, parsed, sample.test, "-o", "board.tex")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs}"
        r"\begin{document}\input{odd}\input{board}\end{document}"
    )
    log = subprocess.check_output(["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path)
    assert b"Output written" in log


def test_seeds_give_the_mean_and_deviation_of_single_runs(arcwise, sample):
    def row(*options):
        return arcwise.json("compare", sample.folder, *QUICK, *options)["rows"][0]

    single = [row("--seed", seed)["las"] for seed in (4, 5, 6)]
    together = row("--seed", 4, "--seeds", 3)
    assert together["las"] == pytest.approx(statistics.mean(single))
    assert together["las_sd"] == pytest.approx(statistics.stdev(single))
    assert together["las_sd"] > 0


def test_sizes_give_a_learning_curve(arcwise, sample, tmp_path):
    options = ["--sizes", "all,10,50,9999", "--plot", "plot.svg", "--keep", "kept"]
    report = arcwise.json("compare", sample.folder, *QUICK, *options)
    curve = report["tables"]["learning-curves"]["rows"]
    assert [row["sentences"] for row in curve] == [10, 50, len(list(sentences_of(sample.train)))]
    assert curve[0]["las"] < curve[1]["las"] < curve[2]["las"] == report["rows"][0]["las"]
    (kept,) = (tmp_path / "kept").glob("*.model")
    assert (
        kept.read_bytes()
        == arcwise("train", sample.train, "--dev", sample.dev, *QUICK, "-o", "-").stdout
    )
    texts = set(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert {"transition:fast,epochs=2", "LAS (%)"} <= texts


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--sizes 0", 2),
        ("--sizes 10,half", 2),
        ("--seeds 0", 2),
        ("--by author", 2),
        ("--bootstrap many", 2),
        ("--format html", 2),
        ("--json --format csv", 2),
        ("-o table.xlsx", 2),
        ("--html parsed.conllu", 2),
        ("--html -", 2),
        ("--plot plot.png", 2),
        ("--html nowhere/report.html", 1),
    ],
)
def test_bad_requests_are_refused_before_training(arcwise, sample, tmp_path, options, status):
    error = arcwise("compare", sample.folder, *options.split(), status=status).stderr
    assert len(error.splitlines()) == 1
    assert not list(tmp_path.iterdir())


def test_breakdowns_need_the_gold_words(arcwise, request):
    folder = request.path.parent.parent / "text/aligned"
    files = folder / "gold.conllu", folder / "system.conllu"
    assert "other words" in arcwise("eval", *files, "--by", "tag", status=1).stderr
    assert arcwise("eval", *files, files[0], "--format", "csv").stdout.startswith(b"system,metric")


def test_a_family_has_one_colour_in_all_plots(arcwise, sample, tmp_path):
    parsers = ["-p", "graph:classic", "-p", "transition", "-p", "transition:classic,labels=yes"]
    arcwise("compare", sample.folder, *parsers, "--epochs", 1, "--html", "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "LAS against speed" in page
    groups = [group.split("</g>")[0] for group in page.split('<g class="family')[1:]]
    assert {group[0] for group in groups if ">transition:" in group} == {"1"}
