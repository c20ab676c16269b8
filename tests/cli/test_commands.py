"""What each command does with good input, and with bad options."""

import re
import shutil

import pytest

QUICK = ["--parser", "transition,epochs=2"]


def test_compare_ranks_every_classic_and_fast_parser(arcwise, presets, sample, tmp_path):
    table = arcwise.json("compare", sample.folder, "--epochs", 3, "--keep", "kept")
    rows = {row["system"].split(",")[0]: row for row in table["rows"]}
    quick = {preset for preset in presets if preset.endswith((":classic", ":fast"))}
    assert set(rows) == quick | {"baseline: next word"}
    assert "gold tags" in table["input"]
    assert table["ranking"].startswith("UAS")
    scores = [row["uas"] for row in table["rows"]]
    assert scores == sorted(scores, reverse=True)
    assert rows["graph:classic"]["las"] is None
    assert rows["transition:fast"]["uas"] > rows["baseline: next word"]["uas"] + 30

    kept = tmp_path / "kept/graph-fast-epochs-3"
    predictions = kept.with_suffix(".conllu").read_bytes()
    assert arcwise.scores(sample.test, predictions)["las"] == rows["graph:fast"]["las"]
    assert arcwise("parse", sample.test, "-m", kept.with_suffix(".model")).stdout == predictions


def test_compare_ranks_on_dev_when_the_test_file_is_blind(arcwise, sample, blank, tmp_path):
    (tmp_path / "blind").write_bytes(blank(sample.test, 7, 8))
    table = arcwise.json("compare", sample.folder, "--test", "blind", *QUICK)
    assert "dev, as the test file is blind" in table["data"]
    assert table["ranking"] == "LAS"
    (predictions,) = (tmp_path / "predictions").iterdir()
    assert predictions.read_bytes() == arcwise("run", sample.train, "blind", "-", *QUICK).stdout
    assert (
        "no dev" in arcwise("compare", "--train", sample.train, "--test", "blind", status=1).stderr
    )


def test_compare_copes_with_the_files_that_treebanks_have(arcwise, sample, tmp_path):
    shutil.copy(sample.test, tmp_path / "xx-ud-test.conllu")
    (tmp_path / "xx-ud-train.txt").write_text("Plain text.")
    assert "found no train file" in arcwise("compare", ".", status=1).stderr
    shutil.copy(sample.train, tmp_path / "xx-ud-train-a.conllu")
    shutil.copy(sample.dev, tmp_path / "xx-ud-train-b-1.conllu")
    assert "on 265 sentences" in arcwise("compare", ".", *QUICK).stderr


def test_run_hands_in_no_gold_syntax(arcwise, request, tmp_path):
    gold = request.path.parent.parent / "inputs/kept/multiword-and-empty-nodes.conllu"
    for _ in range(2):
        arcwise("run", gold, gold, "out")
    rows = [line.split("\t") for line in (tmp_path / "out").read_text().splitlines()[3:-1]]
    assert [row[0] for row in rows] == ["1", "2-3", *map(str, range(2, 11))]
    assert {row[8] for row in rows} == {"_"}


def test_run_refuses_train_dev_test(arcwise, sample, tmp_path):
    shutil.copy(sample.test, tmp_path / "test")
    error = arcwise("run", sample.train, sample.dev, "test", status=1).stderr
    assert "will not overwrite" in error
    assert (tmp_path / "test").read_bytes() == sample.test.read_bytes()


def test_train_reports_each_epoch_and_keeps_the_best(arcwise, sample):
    options = ["--dev", sample.dev, "--epochs", 60, "--patience", 2]
    log = arcwise("train", sample.train, "-o", "model", *options).stderr
    scores = [float(las) for las in re.findall(r"wrong moves \d+, dev UAS \S+ LAS ([\d.]+)", log)]
    assert len(scores) == scores.index(max(scores)) + 3
    parsed = arcwise("parse", "-m", "model", sample.dev).stdout
    assert round(arcwise.scores(sample.dev, parsed)["las"], 2) == max(scores)
    assert arcwise("train", sample.dev, "-o", "model", "--quiet").stderr == ""


def test_the_seed_decides_the_model(arcwise, sample):
    first, again, other = (
        arcwise("train", sample.dev, "-o", "-", "--seed", seed).stdout for seed in (1, 1, 2)
    )
    assert first == again
    assert first[32:].replace(b"seed=1", b"seed=2") != other[32:]


def test_train_goes_on_from_a_model(arcwise, model, sample):
    def score(name, gold):
        return arcwise.scores(gold, arcwise("parse", "-m", name, gold).stdout)["las"]

    arcwise("train", sample.test, "--from", model, "-o", "more", "--epochs", 3)
    arcwise("train", sample.test, "-o", "afresh", "--epochs", 3)
    assert score("more", sample.test) > score(model, sample.test) + 5
    assert score("more", sample.dev) > max(
        score(model, sample.dev) - 3, score("afresh", sample.dev) + 3
    )
    error = arcwise("train", sample.test, "--from", model, "-o", "m", "--labels", "no", status=2)
    assert "cannot change" in error.stderr


@pytest.mark.parametrize("parser", ["transition:classic", "transition:fast", "graph:accurate"])
def test_printed_templates_train_the_same_parser(arcwise, sample, tmp_path, parser):
    arcwise("train", sample.dev, "-o", "preset", "--parser", parser)
    (tmp_path / "same").write_bytes(arcwise("info", "preset", "--templates").stdout)
    arcwise("train", sample.dev, "-o", "copy", "--parser", parser, "--features", "same")
    (tmp_path / "same").unlink()
    preset, copy = (arcwise("parse", "-m", name, sample.test).stdout for name in ("preset", "copy"))
    assert preset == copy


def test_a_feature_file_replaces_the_templates(arcwise, sample, tmp_path):
    (tmp_path / "mine").write_bytes("\ufeffs0.word + b0.tag\r\n".encode())
    arcwise("train", sample.dev, "-o", "model", "--features", "mine")
    templates = arcwise("info", "model", "--templates").stdout
    assert templates.startswith(b"[moves]\ns0.word+b0.tag\n[labels]\n")
    error = arcwise("train", sample.dev, "-o", "m", "-p", "graph", "--features", "mine", status=1)
    assert 'mine:1: found "s0.word"' in error.stderr


def test_eval_ranks_systems_and_names_its_convention(arcwise, model, sample):
    arcwise("parse", "-m", model, sample.test, "-o", "parsed")
    table = arcwise.json("eval", sample.test, "parsed", sample.test, "--no-punct", "tag")
    assert [row["system"] for row in table["rows"]] == [str(sample.test), "parsed"]
    assert "Chen & Manning" in table["convention"]


@pytest.mark.parametrize(
    "options",
    [
        "--epochs 0",
        "--epochs two",
        "--beam=-1",
        "--margin nan",
        "--threads 0",
        "--parser tree",
        "--parser graph:slow",
        "--parser graph --beam 4",
        "--parser graph,beam=4",
        "--parser graph:classic,order=2",
        "--system arc-standard --explore 0.5",
        "--seed 1 --seed 2",
        "--colour",
    ],
)
def test_bad_options_are_refused(arcwise, sample, tmp_path, options):
    arcwise("train", sample.dev, "-o", "model", *options.split(), status=2)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["train", "parse", "run", "eval", "compare", "bench", "info"])
def test_help_has_an_example(arcwise, command):
    assert command in arcwise("--help").stdout.decode()
    assert f"arcwise {command}" in arcwise(command, "--help").stdout.decode().split("Example")[1]


def test_help_gives_each_family_its_own_choices(arcwise):
    text = " ".join(arcwise("train", "--help").stdout.decode().split())
    assert "undirected|eisner|chu-liu-edmonds (graph undirected/eisner/eisner)" in text
    assert " eisner|chu-liu-edmonds (neural " in text


@pytest.mark.parametrize("command", ["train", "run", "compare"])
def test_no_setting_takes_the_name_of_an_option(arcwise, command):
    text = arcwise(command, "--help").stdout.decode()
    names = re.findall(r"^  (?:-\w \[ )?--([\w-]+)", text, re.MULTILINE)
    assert {"parser", "epochs"} <= set(names)
    assert len(names) == len(set(names))


def test_run_overwrites_only_what_it_wrote(arcwise, sample, blank, tmp_path):
    (tmp_path / "blind").write_bytes(blank(sample.test, 7, 8))
    shutil.copy(sample.test, tmp_path / "gold")
    command = ("run", sample.dev, "blind", "gold", *QUICK)
    assert "--force" in arcwise(*command, status=1).stderr
    assert (tmp_path / "gold").read_bytes() == sample.test.read_bytes()
    arcwise(*command, "--force")
    arcwise(*command)

    # Predictions that someone has corrected are gold.
    (tmp_path / "gold").write_bytes(sample.test.read_bytes())
    arcwise(*command, status=1)


def test_compare_takes_no_predictions_for_gold(arcwise, sample, tmp_path):
    shutil.copy(sample.train, tmp_path / "x-train.conllu")
    shutil.copy(sample.test, tmp_path / "x-test.conllu")
    arcwise("run", sample.dev, sample.test, "mine-test.conllu", *QUICK)
    shutil.copy(tmp_path / "mine-test.conllu", tmp_path / "copy")
    (tmp_path / "x-test.out.conllu").write_bytes((tmp_path / "copy").read_bytes())
    assert arcwise.json("compare", ".", *QUICK)["data"] == "./x-test.conllu"
    (tmp_path / "x-test.out.conllu").rename(tmp_path / "other-test.conllu")
    assert "same words" in arcwise("compare", ".", *QUICK, status=1).stderr


def test_compare_chooses_no_epoch_on_the_data_that_it_ranks_on(arcwise, sample):
    command = ("compare", "--train", sample.train, "-p", "transition,epochs=20,patience=1")
    without_dev = arcwise.json(*command, "--test", sample.dev)["rows"][0]["las"]
    for test in ([], ["--test", sample.dev]):
        assert arcwise.json(*command, "--dev", sample.dev, *test)["rows"][0]["las"] == without_dev
