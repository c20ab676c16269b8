"""Phrase-structure trees through every command."""

import gzip
import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[2]
TRAIN, DEV, TEST = (ROOT / f"data/phrases/{split}.mrg" for split in ("train", "dev", "test"))
PENN = ROOT / "tests/inputs/brackets/penn.mrg"
SMALL = "seq2seq,hidden=24,layers=1,word-size=16,epochs=4"


@pytest.fixture
def corpus():
    """Finds a folder of brackets by a name such as craft, or skips the test."""

    def find(name):
        folder = os.environ.get("ARCWISE_PHRASES")
        if not folder or not (Path(folder) / name).is_dir():
            pytest.skip(f"no {name} in $ARCWISE_PHRASES")
        return Path(folder).absolute() / name

    return find


def full_scores(arcwise, *arguments):
    rows = arcwise.json("eval", "-v", *arguments)["rows"]
    return {row["metric"]: round(row["all"], 2) for row in rows}


def test_a_pipeline_parses_text_tokens_and_brackets(arcwise, phrase_model):
    def parse(*options, stdin=b""):
        return arcwise("parse", "-m", phrase_model, *options, stdin=stdin).stdout

    assert parse("--text", stdin=b"We painted the gate.") == (
        b"(ROOT (S (NP (PRP We)) (VP (VBD painted) (NP (DT the) (NN gate))) (. .)))\n"
    )
    lines = parse("--tokens", stdin=b"We -LRB- all -RRB- left\nWe ( all ) left\n").splitlines()
    assert lines[0] == lines[1] and b" -LRB-)" in lines[0]
    given, predicted = (arcwise.scores(TEST, parse(TEST, *more)) for more in ([], ["--retag"]))
    assert given["tagging"] == 100 > predicted["tagging"] > 80
    assert given["f1"] > 70 and predicted["f1"] > 65


def test_json_lines_have_spans_and_offsets(arcwise, phrase_model):
    text = "Zoë left. We painted the gate."
    output = arcwise(
        "parse", "-m", phrase_model, "--text", "--format", "jsonl", stdin=text.encode()
    )
    phrase = json.loads(output.stdout.splitlines()[1])["phrases"][-1]
    assert (phrase["label"], phrase["first"], phrase["last"]) == ("NP", 3, 4)
    assert text[phrase["start"] : phrase["end"]] == "the gate"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(b" (", b"\r\n\t("),
        lambda text: b"\xef\xbb\xbf" + text.replace(b"(ROOT", b"(").replace(b"\n", b""),
        lambda text: text.replace(b"(ROOT", b"(TOP").replace(b"(NP ", b"(NP-SBJ=2 "),
        lambda text: text.replace(b"(VP ", b"(VP (NP-1 (-NONE- *T*-1)) "),
        lambda text: re.sub(rb"\(ROOT (.*)\)\n", rb"\1\n\n", text),
        lambda text: gzip.compress(text.decode().encode("utf-16")),
        lambda text: b"# A note.\r" + text.replace(b"\n", b"\r"),
    ],
)
def test_brackets_saved_another_way(arcwise, tmp_path, save):
    (tmp_path / "saved").write_bytes(save(DEV.read_bytes()))
    assert arcwise.json("eval", DEV, "saved")["rows"][0]["f1"] == 100
    ours = arcwise("run", "-", TEST, "-", stdin=save(DEV.read_bytes())).stdout
    (tmp_path / "usual").write_bytes(arcwise("run", DEV, TEST, "-").stdout)
    assert arcwise.scores("usual", ours)["f1"] == 100


def test_a_folder_is_read_in_order(arcwise, tmp_path):
    (tmp_path / "wsj/02").mkdir(parents=True)
    shutil.copy(DEV, tmp_path / "wsj/01.mrg")
    (tmp_path / "wsj/02/a.mrg.gz").write_bytes(gzip.compress(TEST.read_bytes()))
    (tmp_path / "wsj/README").write_text("Not trees.")
    assert (
        arcwise("train", "wsj", "-o", "-").stdout == arcwise("train", DEV, TEST, "-o", "-").stdout
    )
    assert "together" in arcwise("train", TRAIN.parent, "-o", "model", status=1).stderr


def test_an_unbalanced_tree_is_named_or_skipped(arcwise, phrase_model):
    lines = DEV.read_bytes().splitlines(keepends=True)
    broken = b"".join([*lines[:2], lines[2][:-2] + b"\n", *lines[3:]])
    assert (
        "<stdin>:3: found a tree that lacks 1"
        in arcwise("train", "-o", "m", stdin=broken, status=1).stderr
    )
    assert (
        "1 invalid tree left out"
        in arcwise("train", "-o", "m", "--skip-invalid", stdin=broken).stderr
    )
    parsed = arcwise("parse", "-m", phrase_model, "--skip-invalid", stdin=broken).stdout
    assert parsed.splitlines()[2] == b"(())" and len(parsed.splitlines()) == len(lines)


def test_the_two_conventions(arcwise, tmp_path):
    tree = "(ROOT (S (NP (DT a) (NN b)) (VP (VB c) (PRT (RP d))) (. .)))\n"
    (tmp_path / "gold").write_text(tree * 3)
    crossing = "(ROOT (S (DT a) (X (NN b) (VB c)) (ADVP (RP d)) (. .)))\n"
    (tmp_path / "ours").write_text(crossing + "\n" + tree.replace("(. .)", "(NN .)"))
    usual, evalb = (full_scores(arcwise, "gold", "ours", *more) for more in ([], ["--evalb"]))
    assert (usual["Valid sentences"], usual["Recall"], usual["Precision"]) == (3, 50, 85.71)
    assert (usual["Average crossing"], usual["Complete match"]) == (0.33, 33.33)
    assert (evalb["Error sentences"], evalb["Skipped sentences"]) == (1, 1)
    assert (evalb["Recall"], evalb["Precision"]) == (60, 75)

    (tmp_path / "other").write_text(tree * 2 + tree.replace(" c)", " x)"))
    assert 'other:3: found "x", expected "c"' in arcwise("eval", "gold", "other", status=1).stderr
    assert "found 2 trees" in arcwise("eval", "gold", stdin=tree.encode() * 2, status=1).stderr


@pytest.mark.slow
def test_evalb_gives_the_figures_of_evalb(arcwise, corpus):
    cases = corpus("evalb-cases")
    expected = re.findall(r"= +([\d.]+)", (cases / "expected.txt").read_text())[:12]
    scores = full_scores(arcwise, cases / "gold.mrg", cases / "test.mrg", "--evalb")
    assert list(scores.values()) == list(map(float, expected))


@pytest.mark.slow
@pytest.mark.parametrize(("parser", "floor"), [("transition", 79), ("graph", 77)])
def test_accuracy_floor(arcwise, corpus, parser, floor):
    train, dev = (corpus("gum-open") / f"{split}.mrg.gz" for split in ("train", "dev"))
    assert arcwise.scores(dev, arcwise("run", train, dev, "-", "-p", parser).stdout)["f1"] > floor


def test_compare_ranks_breaks_down_and_reports(arcwise, tmp_path):
    parsers = ("-p", "transition", "-p", "graph:classic", "-p", SMALL)
    table = arcwise.json("compare", TRAIN.parent, *parsers, "--by", "all", "--html", "page.html")
    best = table["rows"][0]
    assert best["system"] == "transition:fast" and best["f1_low"] < best["f1"] < best["f1_high"]
    assert table["rows"][-1]["p_value"] < 0.01
    assert set(table["tables"]) == {"label", "span-length", "sentence-length"}
    for breakdown in table["tables"].values():
        own = [row for row in breakdown["rows"] if row["system"] == best["system"]]
        right = sum(row["brackets"] * row["recall"] for row in own)
        assert right / sum(row["brackets"] for row in own) == pytest.approx(best["recall"])
    assert "Phrase-structure tree" in (tmp_path / "page.html").read_text()


def test_bench_and_info(arcwise, phrase_model):
    assert arcwise.json("bench", TEST, "-m", phrase_model)["rows"][0]["words_per_second"] > 0
    assert arcwise.json("info", phrase_model)["task"] == "phrase-structure trees"


def test_ranked_trees_differ(arcwise):
    arcwise("train", DEV, "-o", "model", "-p", "transition:accurate")
    first = TEST.read_bytes().splitlines()[0]
    trees = arcwise("parse", "-m", "model", "--nbest", 4, stdin=first).stdout.splitlines()
    assert len(set(trees)) == len(trees) > 1
    assert trees[0] + b"\n" == arcwise("parse", "-m", "model", stdin=first).stdout


def test_what_makes_no_sense_is_bad_usage(arcwise, phrase_model, model, sample):
    assert "choose among" in arcwise("train", sample.dev, "-o", "m", "-p", SMALL, status=2).stderr
    arcwise("train", DEV, "-o", "m", "--from", model, status=2)
    arcwise("parse", DEV, "-m", phrase_model, "--confidence", status=2)
    arcwise("parse", DEV, "-m", phrase_model, "--format", "conllu", status=2)
    arcwise("eval", DEV, DEV, "--full-labels", status=2)
    arcwise("eval", DEV, DEV, "--by", "relation", status=2)
    arcwise("eval", sample.dev, sample.dev, "--evalb", status=2)
    assert (
        "not a model"
        in arcwise("train", DEV, "-o", shutil.copy(DEV, arcwise.folder), status=1).stderr
    )


def test_drawings_mark_errors_and_keep_text_as_text(arcwise, tmp_path):
    (tmp_path / "gold").write_text("(S (NP (DT <a>) (NN b&]{)) (VP (VB \x1bc)))")
    ours = b"(S (DT <a>) (VP (NN b&]{) (VB \x1bc)))"
    text = arcwise("draw", "--gold", "gold", stdin=ours).stdout.decode()
    assert (text.count("×"), text.count("gold"), text.count("\x1b")) == (3, 1, 0)
    svg = ElementTree.fromstring(arcwise("draw", "--format", "svg", stdin=ours).stdout)
    assert {"<a>", "b&]{", "VP"} <= {node.text for node in svg.iter()}
    assert (
        rb"[{b\symbol{38}{]}\{}, tier=word]"
        in arcwise("draw", "--format", "latex", stdin=ours).stdout
    )
    assert "×" not in arcwise("draw", PENN, "--gold", PENN, "--width", 30).stdout.decode()


@pytest.mark.parametrize("unparsed", ["(())", "()"])
def test_a_sentence_without_a_parse_keeps_its_number_in_drawings(arcwise, tmp_path, unparsed):
    (tmp_path / "gold").write_text("(S (A a) (B b))\n(S (A c) (B d))\n(S (A e) (B f))\n")
    (tmp_path / "ours").write_text(f"(S (A a) (B b))\n{unparsed}\n(S (A e) (B f))\n# The end.\n")
    draw = ("draw", "ours", "--gold", "gold")
    assert re.findall(rb"Sentence (\d)", arcwise(*draw).stdout) == [b"1", b"3"]
    assert b"e f" in arcwise(*draw, "-s", 3).stdout
    assert "ours:2: found empty brackets" in arcwise(*draw, "-s", 2, status=1).stderr


def test_trace_shows_attention(arcwise, tmp_path):
    arcwise("train", DEV, "-o", "model", "-p", SMALL + ",reverse=yes,beam=3")
    command = ("trace", TEST, "-m", "model", "-s", 1)
    trace = arcwise.json(*command, "--svg", "map.svg")
    assert [step["symbol"] for step in trace["symbols"]].count("XX") == len(trace["words"])
    for step in trace["symbols"]:
        assert len(step["attention"]) == len(trace["words"])
        assert sum(step["attention"]) == pytest.approx(1, abs=1e-4)
    assert "fill-opacity" in (tmp_path / "map.svg").read_text()
    assert re.search("<end> [·░▒▓█ ]+\n", arcwise(*command).stdout.decode())


def test_trace_judges_the_arcs_that_stand_for_phrases(arcwise, phrase_model):
    traces = arcwise("trace", TEST, "-m", phrase_model, "--json").stdout.splitlines()
    assert {json.loads(trace)["first_wrong_step"] is None for trace in traces} == {True, False}


def test_free_decoding_reports_its_sequences_and_is_mended(arcwise):
    options = (
        "--constrain",
        "no",
        "--dev-every",
        2,
        "--teacher-forcing",
        0.8,
        "--normalize-tags",
        "no",
    )
    log = arcwise("train", DEV, "--dev", TEST, "-o", "model", "-p", SMALL, *options).stderr
    assert re.findall(r"epoch (\d).*BLEU .* positions .* well formed .* F1", log) == ["2", "4"]
    assert arcwise.scores(TEST, arcwise("parse", TEST, "-m", "model").stdout)["f1"] < 90


@pytest.mark.slow
def test_the_built_in_model_on_another_treebank(arcwise, corpus):
    test = corpus("masc-gold") / "test.mrg.gz"
    parsed = arcwise("parse", "--retag", test, "-m", "english-phrases").stdout
    assert arcwise.scores(test, parsed)["f1"] >= 83


def test_a_grammar_keeps_no_address_and_shows_no_arcs(arcwise, tmp_path):
    (tmp_path / "train.mrg").write_text("(S (VB mail) (NN jane.doe@example.com))\n" * 3)
    arcwise("train", "train.mrg", "-p", "grammar", "-o", "m")
    rules = arcwise("info", "m", "--rules").stdout
    assert b"'mail'" in rules and b"jane" not in rules
    assert "labels" not in arcwise.json("info", "m")


def test_seq2seq_says_which_trees_are_too_long_to_learn(arcwise, tmp_path):
    (tmp_path / "long.mrg").write_text("(S " + "(NN a) " * 501 + ")\n")
    options = ("-p", "seq2seq,hidden=8,epochs=1", "-o", "m")
    assert "over 500 words" in arcwise("train", "long.mrg", *options, status=1).stderr
    assert "leaving out 1 trees" in arcwise("train", "long.mrg", PENN, *options).stderr


def test_brackets_are_not_written_into_a_conllu_file(arcwise, phrase_model):
    refusal = arcwise("parse", "-m", phrase_model, PENN, "-o", "out.conllu", status=2)
    assert "CoNLL-U cannot hold" in refusal.stderr


def test_an_empty_file_may_come_first(arcwise, tmp_path):
    (tmp_path / "empty.mrg").touch()
    count = ("search", "NP", "--count")
    assert arcwise(*count, "empty.mrg", PENN).stdout == arcwise(*count, PENN).stdout != b"0\n"
