"""Training on faulty or partial data, from a model, and with unusual settings."""

import re
from pathlib import Path

import pytest

INPUTS = Path(__file__).parent.parent / "inputs"


def words_of(output):
    rows = (line.split("\t") for line in output.decode().splitlines())
    return [row for row in rows if row[0].isdigit()]


def sentences_of(path):
    return [text + b"\n\n" for text in path.read_bytes().split(b"\n\n") if text.strip()]


@pytest.mark.parametrize("address", ["melissa.roe@example.com", "melissa713-555-0134"])
def test_no_lemma_is_learnt_from_a_whole_address(arcwise, sample, address):
    tree = (
        f"1\tMelissa\t{address}\tPROPN\tNNP\tTypo=Yes\t0\troot\t_\t_\n"
        f"2\t{address[7:]}\t_\tX\tGW\t_\t1\tgoeswith\t_\t_\n\n"
    )
    train = sample.dev.read_bytes() + tree.encode() * 5
    arcwise("train", "-o", "model", "--pipeline", "--epochs", 1, stdin=train)
    parsed = arcwise("parse", "-m", "model", "--tokens", stdin=f"Melissa {address[7:]}".encode())
    assert words_of(parsed.stdout)[0][2].lower() == "melissa"


def test_the_built_in_model_gives_names_their_own_lemmas(arcwise):
    text = b"Melissa sent the file to Andrea and Daniel , and to T ."
    lemmas = {row[2] for row in words_of(arcwise("parse", "--tokens", stdin=text).stdout)}
    assert {"Melissa", "Andrea", "Daniel"} <= lemmas and "truthout" not in lemmas
    model = (INPUTS.parents[1] / "data/english/english.model").read_bytes()
    assert not re.search(rb"[a-z]{2}@[A-Za-z]{3,}\.(com|org|net|edu)|\d{3}[-.]\d{4}", model)


@pytest.mark.parametrize("options", [[], ["--pipeline"]])
@pytest.mark.parametrize("tagger", ["perceptron", "hmm"])
def test_every_stage_of_a_pipeline_goes_on_learning(arcwise, sample, tagger, options):
    def scores(model):
        lines = re.findall(rb"# text = (.*)", sample.test.read_bytes())
        parsed = arcwise("parse", "-m", model, "--text", stdin=b" ".join(lines)).stdout
        table = arcwise.json("eval", "-v", sample.test, "-", stdin=parsed)
        return {row["metric"]: row["f1"] for row in table["rows"]}

    arcwise("train", sample.train, "-o", "old", "--pipeline", "--tagger", tagger, "--epochs", 3)
    new = (
        "# text = Zorps glimmed!\n"
        "1\tZorps\tzorpus\tNOUN\tALIEN\t_\t2\tnsubj\t_\t_\n"
        "2\tglimmed\tglim\tVERB\tVBD\t_\t0\troot\t_\tSpaceAfter=No\n"
        "3\t!\t!\tPUNCT\t.\t_\t2\tpunct\t_\t_\n\n"
    )
    arcwise("train", "-o", "new", "--from", "old", *options, stdin=new.encode() * 4)
    before, after = scores("old"), scores("new")
    for metric in ("Words", "Sentences", "UPOS", "Lemmas", "LAS"):
        assert after[metric] > before[metric] - 6, metric
    first = words_of(arcwise("parse", "-m", "new", "--text", stdin=b"Zorps glimmed!").stdout)[0]
    assert first[2:5] == ["zorpus", "NOUN", "ALIEN"]


def test_a_stray_root_is_named_and_not_learnt(arcwise, sample):
    stray = INPUTS / "faults/one-stray-root.conllu"
    log = arcwise("train", sample.train, stray, "-o", "model", "--epochs", 2, "--quiet").stderr
    assert "one-stray-root.conllu:" in log
    assert arcwise.json("info", "model")["roots"] == "one"


def test_the_biaffine_parser_refuses_tags_of_another_set(arcwise, sample):
    arcwise("train", sample.dev, "-o", "model", "-p", "neural:accurate,epochs=1,hidden=8")
    other = re.sub(rb"\t([A-Z]+)\t[A-Z$]+\t", rb"\tx\1\t_\t", sample.test.read_bytes())
    assert "another tag set" in arcwise("parse", "-m", "model", stdin=other, status=1).stderr


@pytest.mark.parametrize("parser", ["transition,epochs=1", "neural:accurate,epochs=3,hidden=32"])
def test_a_column_that_is_blank_in_part_is_no_tag(arcwise, sample, blank, tmp_path, parser):
    (tmp_path / "half").write_bytes(b"".join(sentences_of(sample.train)[:130]))
    train = blank(tmp_path / "half", 5) + b"".join(sentences_of(sample.train)[130:])
    arcwise("train", "-o", "model", "--pipeline", "-p", parser, stdin=train)
    parsed = arcwise("parse", "-m", "model", "--retag", sample.test).stdout
    assert "_" not in {row[4] for row in words_of(parsed)}


def test_a_treebank_without_spacing_is_called_so(arcwise, sample, blank):
    bare = re.sub(rb"# text = .*\n", b"", blank(sample.dev, 10))
    command = ("train", "-o", "model", "--pipeline", "--epochs", 1, "--quiet")
    assert "SpaceAfter" in arcwise(*command, stdin=bare).stderr
    assert arcwise(*command, sample.dev).stderr == ""


@pytest.mark.parametrize("layers", [2, 3, 8])
def test_a_deeper_net_learns_as_well(arcwise, sample, layers):
    def score(layers):
        parser = f"neural:classic,epochs=5,hidden=64,layers={layers}"
        parsed = arcwise("run", sample.train, sample.dev, "-", "-p", parser).stdout
        return arcwise.scores(sample.dev, parsed)["las"]

    assert score(layers) > score(1) - 5


@pytest.mark.parametrize("parser", ["neural:classic", "neural:fast", "neural:accurate,hidden=16"])
def test_training_that_diverges_stops(arcwise, sample, tmp_path, parser):
    error = arcwise("train", sample.dev, "-o", "m", "-p", parser, "--rate", 30, status=1).stderr
    assert "diverged" in error
    assert not list(tmp_path.iterdir())


def test_a_checkpoint_that_cannot_be_written_ends_nothing(arcwise, sample, tmp_path):
    (tmp_path / "model.checkpoint/in the way").mkdir(parents=True)
    log = arcwise("train", sample.dev, "-o", "model", "--checkpoint-every", 0, "--quiet").stderr
    assert log.count("going on without") == 1
    assert (tmp_path / "model").read_bytes() == arcwise("train", sample.dev, "-o", "-").stdout


def test_the_limit_on_labels_is_refused_at_once(arcwise):
    trees = "".join(f"1\ta\t_\tX\t_\t_\t0\tlabel{i}\t_\t_\n\n" for i in range(2001))
    assert "2000" in arcwise("train", "-o", "model", stdin=trees.encode(), status=1).stderr


def test_the_roots_of_a_sentence_are_no_rivals(arcwise, tmp_path):
    one_root = "Cats\tN\t2\tSb\nsleep\tV\t0\tPred\n\n"
    two_roots = "Cats\tN\t2\tSb\nsleeping\tG\t0\tSb\nDogs\tN\t4\tSb\nbarking\tG\t0\tSb\n\n"
    (tmp_path / "train").write_text((one_root + two_roots) * 1000)
    arcwise("train", "train", "-o", "m", "--epochs", 3)
    assert arcwise("parse", "-m", "m", stdin=two_roots.encode()).stdout.decode() == two_roots


def test_a_section_of_templates_may_go_on_further_down(arcwise, sample, tmp_path):
    (tmp_path / "features").write_text("s0.word\n[labels]\nd.upos\n[moves]\nb0.word\n")
    arcwise("train", sample.dev, "--features", "features", "--epochs", 1, "-o", "m")
    assert arcwise("info", "m", "--templates").stdout.startswith(b"[moves]\ns0.word\nb0.word\n")


def test_an_optimiser_implies_only_the_settings_that_a_preset_has(arcwise, sample):
    start = INPUTS.parent / "models/v2-neural-pretrained.model"
    arcwise("train", sample.dev, "--from", start, "--optimizer", "sgd", "--epochs", 1, "-o", "m")
    assert "optimizer=sgd" in arcwise("info", "m").stdout.decode()


def test_a_net_that_always_had_fine_tags_refuses_to_do_without(arcwise, sample, blank):
    parser = "neural:accurate,bare=0,untagged=0,hidden=8,epochs=1"
    arcwise("train", sample.dev, "-p", parser, "-o", "m")
    assert "XPOS" in arcwise("parse", "-m", "m", stdin=blank(sample.dev, 5), status=1).stderr
