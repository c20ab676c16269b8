"""train() and evaluate() mirror the commands."""

import os
import shutil

import pytest

arcwise = pytest.importorskip("arcwise")


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({"epochs": 2, "seed": 7, "shuffle": False}, "--epochs 2 --seed 7 --shuffle no"),
        ({"parser": "graph:classic", "threads": 1}, "--parser graph:classic"),
        ({"pipeline": True, "tagger": "hmm", "epochs": 1}, "--pipeline --tagger hmm --epochs 1"),
        ({"start": "english", "epochs": 1}, "--from english --epochs 1"),
    ],
)
def test_train_gives_the_commands_model(command, sample, tmp_path, keywords, options):
    said = command("train", sample.train, "--dev", sample.dev, "-o", "theirs", *options.split())
    lines = []
    model = arcwise.train(
        sample.train, tmp_path / "ours", dev=[sample.dev], log=lines.append, **keywords
    )
    assert (
        model.to_bytes() == (tmp_path / "theirs").read_bytes() == (tmp_path / "ours").read_bytes()
    )
    assert lines[0] == said.stderr.splitlines()[0] and len(lines) == len(said.stderr.splitlines())


def test_a_stopped_run_resumes(sample, tmp_path):
    def stop(line):
        if line.startswith("epoch 3"):
            raise InterruptedError

    path = tmp_path / "model"
    with pytest.raises(InterruptedError):
        arcwise.train(sample.train, path, epochs=4, checkpoint_every=0, log=stop)
    assert [file.name for file in tmp_path.iterdir()] == ["model.checkpoint"]
    lines = []
    resumed = arcwise.train(sample.train, path, epochs=4, resume=True, log=lines.append)
    assert "resuming with epoch 3" in lines
    assert resumed.to_bytes() == arcwise.train(sample.train, epochs=4).to_bytes()


def test_mistakes_lose_nothing(sample, model, tmp_path):
    treebank = shutil.copy(sample.dev, tmp_path)
    with pytest.raises(arcwise.Error, match="will not overwrite"):
        arcwise.train(sample.train, treebank)
    with pytest.raises(arcwise.Error, match="will not overwrite"):
        arcwise.load(model).save(treebank)
    assert (tmp_path / sample.dev.name).read_bytes() == sample.dev.read_bytes()
    with pytest.raises(arcwise.UsageError, match="has no setting"):
        arcwise.train(sample.train, epoch=3)
    with pytest.raises(arcwise.UsageError, match="no files"):
        arcwise.train([])


def test_skipped_sentences_are_warnings(sample, tmp_path):
    (tmp_path / "train").write_text(
        "1\tLoop\t_\tX\t_\t_\t1\tdep\t_\t_\n\n" + sample.dev.read_text()
    )
    with pytest.raises(arcwise.Error, match="train:1"):
        arcwise.train(tmp_path / "train")
    with pytest.warns(UserWarning) as warnings:
        arcwise.train(tmp_path / "train", epochs=1, skip_invalid=True)
    assert str(warnings[-1].message) == "1 invalid sentence left out"


@pytest.mark.parametrize(
    ("keywords", "options"),
    [
        ({}, ""),
        ({"full_labels": True, "no_punct": "tag"}, "--full-labels --no-punct tag"),
        ({"no_punct": "form"}, "--no-punct form"),
    ],
)
def test_evaluate_gives_the_commands_scores(command, sample, model, tmp_path, keywords, options):
    arcwise.load(model).parse_files(sample.test, tmp_path / "parsed")
    table = command.json("eval", sample.test, "parsed", *options.split())
    scores = arcwise.evaluate(sample.test, tmp_path / "parsed", **keywords)
    assert table["scored"] == f"{scores.words} words in {scores.sentences} sentences"
    names = scores._fields[2:-1]
    assert [getattr(scores, name) for name in names] == [table["rows"][0][name] for name in names]


def test_evaluate_aligns_other_words(command, english, sample, texts, tmp_path):
    (tmp_path / "parsed").write_text(english.parse(" ".join(texts), mode="tokens").to_conllu())
    rows = command.json("eval", sample.train, "parsed")["rows"]
    scores = arcwise.evaluate(sample.train, tmp_path / "parsed")
    assert scores.metrics == {r["metric"]: (r["precision"], r["recall"], r["f1"]) for r in rows}
    assert scores.las == scores.metrics["LAS"].f1 and scores.root_accuracy is None


def test_a_setting_takes_any_kind_of_path(sample, tmp_path):
    (tmp_path / "mine").write_text("s0.upos\n")
    [entry] = os.scandir(tmp_path)
    model = arcwise.train(sample.dev, parser="transition:classic", features=entry, epochs=1)
    assert "features=mine" in model.parser
