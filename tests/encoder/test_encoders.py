"""Hugging Face's files, as the command reads them, and what the encoders make of words."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import reference
import tiny_encoders
from tokenizers import Tokenizer

HERE = Path(__file__).parent
CLEAN = HERE.parent / "inputs/clean.conllu"
WORDS = ["The", "FIANCÉE's", "singing", "中文", "1 000", "a\u200bb", "x\u00a0\u00a0y", "😀😀", "İ"]


@pytest.fixture
def encoder(tmp_path):
    """Writes a tiny encoder into a folder, and returns that."""

    def write(architecture="bert"):
        folder = tmp_path / "encoder"
        folder.mkdir()
        for name, data in tiny_encoders.files(architecture).items():
            (folder / name).write_bytes(data)
        return folder

    return write


@pytest.fixture
def tool(arcwise):
    return Path(arcwise.path).parent / "tests/encoder/encode"


@pytest.fixture
def encode(tool):
    def run(mode, folder, words=WORDS):
        output = subprocess.check_output([tool, mode, folder], input="\t".join(words).encode())
        if mode == "subwords":
            return list(map(int, output.split()))
        return np.frombuffer(output, np.float32).reshape(len(words), -1)

    return run


@pytest.fixture
def train(arcwise):
    def run(name, *options, status=0):
        command = ["train", CLEAN, "-o", "model", "-p", "neural:pretrained", "--encoder", name]
        return arcwise(*command, *options, status=status).stderr

    return run


def change(path, **values):
    path.write_text(json.dumps(json.loads(path.read_text()) | values))


@pytest.mark.parametrize("architecture", tiny_encoders.NAMES)
def test_subwords_and_vectors_are_those_of_the_references(encoder, encode, architecture):
    folder = encoder(architecture)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    assert encode("subwords", folder) == tokenizer.encode(WORDS, is_pretokenized=True).ids

    split = tokenizer.encode(WORDS[:4], is_pretokenized=True)
    start, end = (2, 3) if architecture == "bert" else (0, 2)
    config = json.loads((folder / "config.json").read_text())
    states = reference.hidden_states(config, [start, *split.ids, end])
    expected = states[[1 + split.word_ids.index(word) for word in range(4)]]
    assert np.abs(encode("floats", folder, WORDS[:4]) - expected).max() < 1e-4
    assert np.abs(encode("bytes", folder, WORDS[:4]) - expected).max() < 0.2


@pytest.mark.parametrize("architecture", tiny_encoders.NAMES)
def test_a_word_that_spells_a_mark_stays_text(encoder, encode, architecture):
    assert min(encode("subwords", encoder(architecture), ["<s>", "</s>", "[SEP]", "<pad>"])) > 3


@pytest.mark.parametrize("architecture", ["bert", "roberta"])
def test_older_tokeniser_files_give_the_same_subwords(encoder, encode, architecture):
    folder = encoder(architecture)
    expected = encode("subwords", folder)
    model = json.loads((folder / "tokenizer.json").read_text())["model"]
    (folder / "tokenizer.json").unlink()
    if architecture == "bert":
        (folder / "vocab.txt").write_text("\r\n".join(model["vocab"]), "utf-8")
    else:
        (folder / "vocab.json").write_text(json.dumps(model["vocab"]))
        (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *model["merges"]]), "utf-8")
    assert encode("subwords", folder) == expected
    (folder / "tokenizer_config.json").write_text('{"do_lower_case": false}')
    assert (encode("subwords", folder) == expected) == (architecture == "roberta")


@pytest.mark.parametrize("kind", ["F16", "BF16"])
def test_short_floats_and_older_names_are_read(encoder, encode, kind):
    folder = encoder()
    expected = encode("floats", folder)
    tensors = tiny_encoders.tensors(json.loads((folder / "config.json").read_text())["vocab_size"])
    renamed = {
        "bert." + name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): value
        for name, value in tensors.items()
    }
    (folder / "model.safetensors").write_bytes(tiny_encoders.safetensors(renamed, kind))
    assert 0 < np.abs(encode("floats", folder) - expected).max() < 0.1


def test_a_model_needs_its_encoder_no_more(arcwise, encoder, train, tmp_path):
    folder = encoder()
    train(f"{folder}/", "--pipeline")
    folder.rename(tmp_path / "gone")
    assert str(tmp_path).encode() not in (tmp_path / "model").read_bytes()
    arcwise("train", CLEAN, "-o", "next", "--from", "model", "--frozen", 0.5)
    parsed = arcwise("parse", "-m", "next", "--text", stdin=b"Dogs bark loudly").stdout
    assert parsed.count(b"\troot\t") == 1


def test_an_absent_encoder_is_named_with_its_command(train):
    assert "hf download FacebookAI/roberta-large config.json" in train("roberta-large", status=1)
    assert "hf download" not in train("x; rm -r y", status=1)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"model_type": "gpt2"}, 'not supported: found the model_type "gpt2"'),
        ({"hidden_act": "swish"}, "not supported"),
        ({"num_attention_heads": 5}, "5 attention heads"),
        ({"num_hidden_layers": 3}, "found no tensor encoder.layer.2"),
        ({"intermediate_size": 8}, "is not of 8 x 24"),
        ({"hidden_size": None}, "config.json: the file is damaged"),
        ({"vocab_size": 10}, "allows 10 subwords"),
    ],
)
def test_a_configuration_that_does_not_fit_is_refused(encoder, train, values, message):
    folder = encoder()
    change(folder / "config.json", **values)
    assert message in train(folder, status=1)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_or_missing_file_is_named(encoder, train, name):
    path = encoder() / name
    whole = path.read_bytes()
    for damaged in whole[:-9], b"", b"version https://git-lfs.github.com/spec/v1\n":
        path.write_bytes(damaged)
        assert f"{name}: the file is damaged" in train(path.parent, status=1)
    path.unlink()
    assert f"found no {name}" in train(path.parent, status=1)


def test_a_pickle_is_never_loaded(encoder, train):
    folder = encoder()
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    assert "a pickle" in train(folder, status=1)


def test_a_sentence_too_long_to_tune_on_is_refused(arcwise):
    rows = "".join(f"{i}\tthe\t_\tX\t_\t_\t{i - 1}\tdep\t_\t_\n" for i in range(1, 3100))
    options = ("-o", "model", "-p", "neural:pretrained")
    assert "too long" in arcwise("train", *options, stdin=rows.encode(), status=1).stderr


def test_a_classifier_takes_long_texts_without_spaces(arcwise):
    table = "text,label\n" + "".join(f"{c * 9000},{c}\n" for c in "#中#中")
    arcwise("train", "-o", "model", "--classifier=pretrained", "--epochs=1", stdin=table.encode())
    assert arcwise("classify", "-m", "model", "--lines", stdin=b"#" * 10**6).stdout == b"#\n"


@pytest.mark.slow
def test_real_encoders_agree_with_transformers(tool):
    python = HERE.parents[1] / "build/venv-torch/bin/python"
    if not (texts := os.environ.get("ARCWISE_TEXTS")) or not python.exists():
        pytest.skip("no $ARCWISE_TEXTS, or no build/venv-torch")
    environment = {name: value for name, value in os.environ.items() if name != "HF_HUB_CACHE"}
    folders = [texts, *filter(None, [os.environ.get("ARCWISE_TREEBANKS")])]
    command = [python, HERE / "against_transformers.py", tool, *folders]
    subprocess.run(command, env=environment, stdout=sys.stderr, check=True)
