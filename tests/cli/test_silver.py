"""Learning from a model's labels beside the gold ones."""

import csv
import gzip
import os
import re
import subprocess
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data"
SMALL_NET = "neural:accurate,hidden=32,layers=1,word-size=32,arc-size=32,consistency=0,rate=0.02"


@pytest.fixture
def parts(sample, tmp_path):
    """The sample's training file as a small gold part and a larger silver one."""
    sentences = re.findall(rb".+?\n\n", sample.train.read_bytes(), re.S)
    (tmp_path / "gold").write_bytes(b"".join(sentences[::5]))
    (tmp_path / "silver").write_bytes(b"".join(s for i, s in enumerate(sentences) if i % 5))
    return tmp_path


def score(arcwise, model, test, measure, *options):
    output = arcwise("parse", "-m", model, test, *options).stdout
    return arcwise.scores(test, output)[measure]


@pytest.mark.parametrize(
    "parser", ["transition", "transition:accurate", "graph", "neural:fast", SMALL_NET]
)
def test_a_parser_gains_from_silver_trees(arcwise, sample, parts, parser):
    train = ("train", "gold", "--dev", sample.dev, "-p", parser, "--epochs", 4)
    arcwise(*train, "-o", "alone")
    arcwise(*train, "-o", "taught", "--silver", "silver")
    las = [score(arcwise, model, sample.test, "las") for model in ("alone", "taught")]
    assert las[1] > las[0] + 3


@pytest.mark.parametrize("parser", ["transition", "grammar", "seq2seq"])
def test_a_parser_of_phrases_gains(arcwise, tmp_path, parser):
    trees = (DATA / "phrases/train.mrg").read_text().splitlines(keepends=True)
    (tmp_path / "gold").write_text("".join(trees[::5]))
    train = ("train", "gold", "-p", parser + (",epochs=6,hidden=32" * (parser == "seq2seq")))
    arcwise(*train, "-o", "alone")
    arcwise(*train, "-o", "taught", "--silver", DATA / "phrases/train.mrg")
    f1 = [score(arcwise, model, DATA / "phrases/test.mrg", "f1") for model in ("alone", "taught")]
    assert f1[1] > f1[0]


@pytest.mark.parametrize("name", ["linear", "dense:classic,patience=0,epochs=8,rare-dropout=0"])
def test_a_classifier_learns_from_the_predicted_column(arcwise, tmp_path, name):
    def write(path, *rows):
        with (tmp_path / path).open("w") as file:
            csv.writer(file).writerows(rows)

    write("gold.csv", ("text", "label"), *[("good", "up"), ("bad", "down")] * 10)
    pairs = [("fine", "down", "up"), ("awful", "up", "down")]
    rows = [(f"{text} {i}", *labels) for i in range(100) for text, *labels in pairs]
    write("silver.csv", ("text", "label", "predicted"), *rows, *[("good", "up", "down")] * 500)
    arcwise("train", "gold.csv", "--classifier", name, "--silver", "silver.csv", "-o", "model")
    labels = arcwise("classify", "-m", "model", "--lines", stdin=b"fine\nawful\ngood\n").stdout
    assert labels.split() == [b"up", b"down", b"up"]


def test_a_classifier_takes_silver_labels_in_any_case(arcwise, tmp_path):
    (tmp_path / "gold.csv").write_text("text,label\n" + "good,up\nbad,down\n" * 10)
    rows = "text,label\n" + "".join(f"fine {i},up\nawful {i},down\n" for i in range(50))
    (tmp_path / "same.csv").write_text(rows)
    (tmp_path / "other.csv").write_text(rows.replace(",up", ",UP").replace(",down", ",Down"))
    for name in ("same", "other"):
        arcwise("train", "gold.csv", "--silver", f"{name}.csv", "-o", name)
    assert (tmp_path / "same").read_bytes() == (tmp_path / "other").read_bytes()


@pytest.mark.parametrize("tagger", ["perceptron", "hmm"])
def test_the_tagger_learns_from_both_and_the_tokeniser_from_gold(arcwise, sample, parts, tagger):
    def parsed(model):
        text = b" ".join(re.findall(rb"# text = (.*)", sample.test.read_bytes()))
        output = arcwise("parse", "-m", model, "--text", stdin=text).stdout
        rows = arcwise.json("eval", "-v", sample.test, "-", stdin=output)["rows"]
        return re.findall(rb"(?m)^[\d-]+\t[^\t]+", output), {r["metric"]: r["f1"] for r in rows}

    train = ("train", "gold", "--dev", sample.dev, "--pipeline", "--tagger", tagger, "--epochs", 1)
    arcwise(*train, "-o", "alone")
    arcwise(*train, "-o", "taught", "--silver", "silver")
    (words, before), (same_words, after) = parsed("alone"), parsed("taught")
    assert words == same_words
    assert after["UPOS"] > before["UPOS"] + 3 and after["Lemmas"] > before["Lemmas"]


def test_gold_decides_the_labels_and_the_lemmas(arcwise, parts):
    def tree(word, lemma, label="root"):
        return f"1\t{word}\t{lemma}\tNOUN\tNN\tNumber=Sing\t0\t{label}\t_\t_\n".encode()

    stop = b"2\t.\t.\tPUNCT\t.\t_\t1\tpunct\t_\t_\n\n"
    with (parts / "gold").open("ab") as gold:
        gold.write(tree("zorp", "zorp") + b"\n")
    with (parts / "silver").open("ab") as silver:
        silver.write((tree("zorp", "blip") + stop) * 50 + tree("zap", "zap", "odd") + stop)
    log = arcwise("train", "gold", "--silver", "silver", "--pipeline", "-o", "model").stderr
    assert "silver sentences with a label that the gold data lacks" in log
    assert b"odd" not in arcwise("info", "model").stdout
    assert b"\tzorp\tzorp\t" in arcwise("parse", "-m", "model", "--tokens", stdin=b"zorp").stdout


def test_dev_sentences_are_not_learnt(arcwise, sample, parts):
    train = ("train", "gold", "--dev", sample.dev, "--epochs", 2, "--silver", "silver")
    arcwise(*train, "-o", "first")
    arcwise(*train, "-o", "second", "--silver", sample.dev)
    assert (parts / "first").read_bytes() == (parts / "second").read_bytes()


@pytest.mark.parametrize("parser", ["transition", "neural:fast"])
def test_the_model_is_the_same_from_a_pipe_on_any_threads(arcwise, sample, parts, parser):
    silver = (parts / "silver").read_bytes() * 12  # Two portions.
    (parts / "many").mkdir()
    (parts / "many/a.conllu.gz").write_bytes(gzip.compress(silver.replace(b"\n", b"\r\n")))
    train = ("train", "gold", "--dev", sample.dev, "-p", parser, "--epochs", 1)
    arcwise(*train, "-o", "first", "--silver", "many", "--threads", 2)
    arcwise(*train, "-o", "second", "--silver", "-", "--threads", 1, stdin=silver)
    assert (parts / "first").read_bytes() == (parts / "second").read_bytes()


@pytest.mark.parametrize("parser", ["transition", SMALL_NET])
def test_a_killed_run_resumes_to_the_same_model(arcwise, sample, parts, parser):
    (parts / "many").write_bytes((parts / "silver").read_bytes() * 12)
    train = ("train", "gold", "--dev", sample.dev, "-p", parser, "--epochs", 4, "--threads", 1)
    arcwise(*train, "-o", "whole", "--silver", "many")
    with arcwise.start(*train, "-o", "model", "--silver", "many", "--checkpoint-every", 0) as run:
        next(line for line in run.stderr if line.startswith(b"epoch 2/"))
        run.kill()
    refusal = arcwise(*train, "-o", "model", "--silver", "silver", "--resume", status=1).stderr
    assert "other data or settings" in refusal
    assert "resuming" in arcwise(*train, "-o", "model", "--silver", "many", "--resume").stderr
    assert (parts / "model").read_bytes() == (parts / "whole").read_bytes()


def test_unusable_silver_data_is_refused(arcwise, parts):
    def refusal(silver, *options, **more):
        return arcwise("train", "gold", "--silver", silver, *options, status=1, **more).stderr

    (parts / "foreign").write_bytes((parts / "silver").read_bytes().replace(b"\troot", b"\tTOP"))
    assert 'such as "TOP"' in refusal("foreign", "-o", "model")
    assert "found no sentences that the gold data lacks" in refusal("gold", "-o", "model")
    assert "train.mrg" in refusal(DATA / "phrases/train.mrg", "-o", "model")
    assert "set TMPDIR" in refusal("silver", "-o", "model", env={**os.environ, "TMPDIR": "none"})
    assert "also an input" in refusal("silver", "-o", "silver")
    assert not (parts / "model").exists()


@pytest.mark.slow
def test_ten_times_the_data_takes_no_more_memory(arcwise, parts):
    def peak(copies):
        (parts / "many").write_bytes((parts / "silver").read_bytes() * copies)
        train = ["train", "gold", "--silver", "many", "--pipeline", "--epochs", "1", "-o", "model"]
        command = ["/usr/bin/time", "-f", "%M", arcwise.path, *train, "--threads", "1", "-q"]
        return int(subprocess.run(command, cwd=parts, capture_output=True, check=True).stderr)

    assert peak(500) < 1.2 * peak(50)
