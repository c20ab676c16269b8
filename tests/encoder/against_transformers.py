"""Holds the subwords and vectors of real encoders to those of `transformers`. It downloads them.

Usage: against_transformers.py ENCODE FOLDER..., where the folders have texts or treebanks.
"""

import gzip
import subprocess
import sys
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

NAMES = ["google-bert/bert-base-uncased", "FacebookAI/roberta-base", "FacebookAI/xlm-roberta-base"]
SENTENCES = ["The fox did n't jump over Mr. O'Neil 's dog .", "Árvíztűrő tükörfúrógép 中文", "Hi"]


def words_in(folders):
    words = set()
    for path in (path for folder in folders for path in Path(folder).rglob("*")):
        if ".conllu" not in path.suffixes and path.suffixes != [".txt", ".gz"]:
            continue
        text = (gzip.decompress if path.suffix == ".gz" else bytes)(path.read_bytes()).decode()
        if ".conllu" in path.suffixes:
            words.update(line.split("\t")[1] for line in text.split("\n") if line[:1].isdigit())
        else:
            words.update(text.split())
    return sorted(words)


def check(tool, name, words):
    tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    model = AutoModel.from_pretrained(name, use_safetensors=True).eval()

    def encode(mode, lines):
        return subprocess.check_output([tool, mode, name], input="\n".join(lines).encode())

    # A word that spells a mark, such as <s>, is text to Arcwise.
    words = [w for w in words if not any(mark in w for mark in tokenizer.all_special_tokens)]
    theirs = tokenizer([[w] for w in words], is_split_into_words=True, add_special_tokens=False)
    ours = [list(map(int, line.split())) for line in encode("subwords", words).splitlines()]
    differing = [w for w, a, b in zip(words, ours, theirs.input_ids, strict=True) if a != b]
    assert not differing, (name, len(differing), differing[:10])

    states = []
    for sentence in map(str.split, SENTENCES):
        inputs = tokenizer(sentence, is_split_into_words=True, return_tensors="pt")
        with torch.no_grad():
            last = model(**inputs).last_hidden_state[0].numpy()
        states += [last[inputs.word_ids().index(word)] for word in range(len(sentence))]
    lines = [sentence.replace(" ", "\t") for sentence in SENTENCES]
    exact, rounded = (
        np.frombuffer(encode(mode, lines), np.float32) - np.ravel(states)
        for mode in ("floats", "bytes")
    )
    largest, relative = np.abs(exact).max(), np.linalg.norm(rounded) / np.linalg.norm(states)
    print(f"{name}: {len(words)} words alike; off by {largest:.0e}, and {relative:.1%} in bytes")
    assert largest < 1e-4 and relative < 0.06


if __name__ == "__main__":
    all_words = words_in(sys.argv[2:])
    for each in NAMES:
        check(sys.argv[1], each, all_words)
