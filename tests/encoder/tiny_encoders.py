"""Makes a Hugging Face cache with a tiny random encoder under each of three well-known names.

Usage: tiny_encoders.py FOLDER. Each one's files are also joined into a seed for the fuzzer.
"""

import json
import random
import struct
import sys
from collections import Counter
from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "data/sample/en_sample-ud-train.conllu"
NAMES = {
    "bert": "google-bert/bert-base-uncased",
    "roberta": "FacebookAI/roberta-base",
    "xlm-roberta": "FacebookAI/xlm-roberta-base",
}
SIZE, INNER, LAYERS, POSITIONS = 24, 40, 2, 42
ASCII = [chr(code) for code in range(33, 127)]
MARKS = ["<s>", "<pad>", "</s>", "<unk>"]


def common_words():
    rows = [line.split("\t") for line in SAMPLE.read_text("utf-8").splitlines()]
    words = Counter(row[1] for row in rows if len(row) > 1 and row[1].isascii())
    return [word for word, _ in words.most_common(100)] + ["sunny", "rainy", "snowy", "foggy"]


def numbered(pieces):
    return {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}


def word_piece():
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *ASCII, *common_words(), "中", "##ing"]
    normalizer = {"clean_text": True, "handle_chinese_chars": True, "strip_accents": None}
    return {
        "normalizer": {"type": "BertNormalizer", "lowercase": True, **normalizer},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": numbered(pieces + ["##" + letter for letter in ASCII]),
        },
    }


def byte_pairs():
    alphabet = ASCII + [chr(code) for code in range(161, 324) if code != 173]
    words = ["Ġ" + word for word in common_words()] + ["'s", "ing"]
    merges = list(dict.fromkeys((w[:i], w[i]) for w in words for i in range(1, len(w))))
    return {
        "normalizer": None,
        "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": True, "trim_offsets": True},
        "model": {
            "type": "BPE",
            "vocab": numbered(MARKS + alphabet + [left + right for left, right in merges]),
            "merges": [" ".join(merge) for merge in merges],
        },
    }


def unigram():
    pieces = numbered(MARKS + ["▁" + w for w in common_words()] + ["▁", "ing", "in", *ASCII])
    metaspace = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always"}
    return {
        "normalizer": None,
        "pre_tokenizer": {
            "type": "Sequence",
            "pretokenizers": [{"type": "WhitespaceSplit"}, metaspace],
        },
        "model": {
            "type": "Unigram",
            "unk_id": 3,
            "vocab": [[piece, -3 - number / 37] for piece, number in pieces.items()],
        },
    }


def tensors(subwords):
    """Each one's shape and values, by name."""
    draws = random.Random(1)
    found = {}

    def add(name, shape, mean=0.0, spread=0.2):
        count = shape[0] * (shape[1] if len(shape) > 1 else 1)
        found[name] = shape, [draws.gauss(mean, spread) for _ in range(count)]

    def add_layer(name, *shape):
        add(name + ".weight", shape, mean=1 if len(shape) == 1 else 0)
        add(name + ".bias", shape[:1])

    add("embeddings.word_embeddings.weight", (subwords, SIZE), spread=0.5)
    add("embeddings.position_embeddings.weight", (POSITIONS, SIZE))
    add("embeddings.token_type_embeddings.weight", (2, SIZE))
    add_layer("embeddings.LayerNorm", SIZE)
    for layer in (f"encoder.layer.{number}." for number in range(LAYERS)):
        for part in "self.query", "self.key", "self.value", "output.dense":
            add_layer(layer + "attention." + part, SIZE, SIZE)
        add_layer(layer + "attention.output.LayerNorm", SIZE)
        add_layer(layer + "intermediate.dense", INNER, SIZE)
        add_layer(layer + "output.dense", SIZE, INNER)
        add_layer(layer + "output.LayerNorm", SIZE)
    return found


def safetensors(named, kind="F32"):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, (shape, values) in named.items():
        raw = struct.pack(f"<{len(values)}{'e' if kind == 'F16' else 'f'}", *values)
        if kind == "BF16":
            raw = b"".join(raw[i + 2 : i + 4] for i in range(0, len(raw), 4))
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": kind, "shape": shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def files(architecture):
    tokenizer = {"bert": word_piece, "roberta": byte_pairs, "xlm-roberta": unigram}[architecture]()
    config = {
        "model_type": architecture,
        "vocab_size": len(tokenizer["model"]["vocab"]),
        "hidden_size": SIZE,
        "intermediate_size": INNER,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 2,
        "max_position_embeddings": POSITIONS,
        "type_vocab_size": 2,
        "layer_norm_eps": 1e-5,
        "pad_token_id": 0 if architecture == "bert" else 1,
    }
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "model.safetensors": safetensors(tensors(config["vocab_size"])),
    }


def main(cache):
    for architecture, name in NAMES.items():
        contents = files(architecture)
        repository = "models--" + name.replace("/", "--")
        paths = {f"{repository}/snapshots/tiny/{file}": data for file, data in contents.items()}
        paths[f"{repository}/refs/main"] = b"tiny"
        paths[f"seeds/{architecture}"] = b"\f".join(contents.values())
        for path, data in paths.items():
            (cache / path).parent.mkdir(parents=True, exist_ok=True)
            (cache / path).write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
