"""Agreement with the official tools, and accuracy floors on real treebanks."""

import gzip
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(sys.executable).parent

# Dev LAS after training on the first sentences, a point or two under what was measured.
SENTENCES = 900
FLOORS = {
    "en_ewt": {
        "transition": 76.8,
        "transition:accurate": 78.5,
        "graph": 77.8,
        "graph:accurate": 79.0,
        "neural": 77.0,
        "neural:classic": 71.0,
    },
    "fr_sequoia": {"transition": 84.8, "graph": 84.9},
    "hu_szeged": {
        "transition": 77.8,
        "transition:accurate": 78.5,
        "graph": 77.8,
        "graph:accurate": 78.9,
    },
    "vi_vtb": {"transition": 55.1, "graph": 55.6},
}


def first_sentences(path):
    return b"".join(sentence + b"\n\n" for sentence in path.read_bytes().split(b"\n\n")[:SENTENCES])


def check_against_udeval(arcwise, splits, tmp_path):
    arcwise("run", "-", splits.test, "out", "--epochs", 2, stdin=first_sentences(splits.train))
    theirs = subprocess.check_output([TOOLS / "udeval", "-v", splits.test, tmp_path / "out"])
    figures = dict(re.findall(r"^(UAS|LAS) *\|[^|]*\|[^|]*\| *([\d.]+)", theirs.decode(), re.M))
    ours = arcwise.json("eval", splits.test, "out")["rows"][0]
    assert figures == {"UAS": f"{ours['uas']:.2f}", "LAS": f"{ours['las']:.2f}"}


def test_eval_agrees_with_udeval_on_the_sample(arcwise, sample, tmp_path):
    check_against_udeval(arcwise, sample, tmp_path)


@pytest.mark.parametrize("name", FLOORS)
def test_eval_agrees_with_udeval(arcwise, treebank, tmp_path, name):
    check_against_udeval(arcwise, treebank(name), tmp_path)


def test_the_sample_is_valid(sample):
    command = [TOOLS / "udvalidate", "--lang", "en", "--level", "2"]
    result = subprocess.run([*command, sample.train, sample.dev, sample.test], capture_output=True)
    assert result.returncode == 0, result.stderr.decode()


@pytest.mark.parametrize(
    ("name", "parser"), [(name, parser) for name in FLOORS for parser in FLOORS[name]]
)
def test_accuracy_floor(arcwise, treebank, name, parser):
    splits = treebank(name)
    arcwise("train", "-o", "model", "--parser", parser, stdin=first_sentences(splits.train))
    parsed = arcwise("parse", "-m", "model", splits.dev).stdout
    assert arcwise.scores(splits.dev, parsed)["las"] >= FLOORS[name][parser]


@pytest.mark.parametrize("parser", ["transition", "graph"])
def test_little_is_lost_without_lemmas_and_morphology(arcwise, treebank, blank, parser):
    splits = treebank("en_ewt")
    arcwise("train", splits.train, "-o", "model", "--parser", parser)
    rich, bare = (
        arcwise.scores(splits.dev, arcwise("parse", "-m", "model", stdin=text).stdout)["las"]
        for text in (blank(splits.dev), blank(splits.dev, 3, 5, 6))
    )
    assert rich - bare <= 2.5


# From plain text, on dev data, a point or two under what was measured.
TEXT_FLOORS = {
    "cop_scriptorium": {"Words": 93, "UPOS": 89, "Lemmas": 90, "LAS": 67},
    "ta_ttb": {"Words": 94, "Sentences": 95, "UPOS": 81, "Lemmas": 83, "LAS": 53},
    "mt_mudt": {"Words": 99.5, "Sentences": 88, "UPOS": 93.5, "LAS": 73},
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TEXT_FLOORS)
def test_accuracy_from_text_in_other_languages(arcwise, tmp_path, name):
    folder = Path(os.environ.get("ARCWISE_OLD_TREEBANKS") or "absent").absolute() / name
    if not folder.is_dir():
        pytest.skip("no $ARCWISE_OLD_TREEBANKS")
    arcwise("train", folder / f"{name}-ud-train.conllu.gz", "--pipeline", "-o", "model")
    gold = tmp_path / "gold"
    gold.write_bytes(gzip.decompress((folder / f"{name}-ud-dev.conllu.gz").read_bytes()))
    text = subprocess.check_output([Path(__file__).parents[2] / "data/treebank-text", gold])
    parsed = arcwise("parse", "--text", "-m", "model", stdin=text).stdout
    rows = arcwise.json("eval", gold, "-", stdin=parsed)["rows"]
    scores = {row["metric"]: row["f1"] for row in rows}
    assert all(scores[metric] >= floor for metric, floor in TEXT_FLOORS[name].items()), scores
