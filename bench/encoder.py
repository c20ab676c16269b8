"""Times neural:pretrained beside its encoder alone in PyTorch and ONNX Runtime.

Arcwise's time is that of the whole process, which also loads, reads, tags, parses and writes. The
peers' is that of the forward passes alone, over batches of like length that are ready beforehand.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from harness import ARCWISE, median_ratio, print_markdown
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel, AutoTokenizer

BATCH_SUBWORDS = 1024


def sentences_in(path: Path) -> list[list[str]]:
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    tables = [[line.split("\t") for line in block.split("\n")] for block in blocks]
    return [[row[1] for row in rows if row[0].isdigit()] for rows in tables]


def batches_of(sentences: list[list[str]], encoder: str) -> list[Any]:
    tokenizer = AutoTokenizer.from_pretrained(encoder, add_prefix_space=True)
    groups: list[list[list[int]]] = [[]]
    for ids in sorted(tokenizer(sentences, is_split_into_words=True).input_ids, key=len):
        if (len(groups[-1]) + 1) * len(ids) > BATCH_SUBWORDS:
            groups.append([])
        groups[-1].append(ids)
    return [tokenizer.pad({"input_ids": group}, return_tensors="pt") for group in groups]


def pytorch(options: argparse.Namespace, kind: Any) -> Callable[[Any], object]:
    model = AutoModel.from_pretrained(options.encoder, dtype=kind, add_pooling_layer=False).eval()
    forward: Callable[[Any], object] = torch.inference_mode()(lambda batch: model(**batch))
    return forward


def onnx(options: argparse.Namespace, example: Any, folder: Path) -> Callable[[Any], object]:
    model = AutoModel.from_pretrained(options.encoder, add_pooling_layer=False).eval()
    names = ["input_ids", "attention_mask"]
    axes = {name: {0: "sentences", 1: "subwords"} for name in names}
    # The exporter passes every parameter by its place, which the model's own signature cannot take.
    outer = torch.nn.Module()
    outer.model = model
    outer.forward = lambda ids, mask: model(input_ids=ids, attention_mask=mask).last_hidden_state
    inputs = tuple(example[name] for name in names)
    floats, integers = folder / "floats.onnx", folder / "integers.onnx"
    torch.onnx.export(
        outer.eval(), inputs, floats, input_names=names, dynamic_axes=axes, dynamo=False
    )
    quantize_dynamic(floats, integers)
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = options.threads
    session = onnxruntime.InferenceSession(integers, settings)
    return lambda batch: session.run(None, {name: batch[name].numpy() for name in names})


def seconds_of(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def compare(options: argparse.Namespace, folder: Path) -> None:
    torch.set_num_threads(options.threads)
    sentences = sentences_in(options.treebank)
    batches = batches_of(sentences, options.encoder)
    middle = batches[len(batches) // 2]

    # Where the processor lacks bfloat16, that mode is far too slow to run in full.
    modes = {kind: pytorch(options, getattr(torch, kind)) for kind in ("float32", "bfloat16")}
    trial = {
        kind: min(seconds_of(lambda run=run: run(middle)) for _ in range(2))  # type: ignore[misc]
        for kind, run in modes.items()
    }
    best = min(trial, key=trial.__getitem__)
    print("One batch:", ", ".join(f"{kind} {seconds:.2f} s" for kind, seconds in trial.items()))

    quantized = onnx(options, middle, folder)
    command = [ARCWISE, "parse", "--retag", "-m", options.model, options.treebank, "--threads"]
    runs: dict[str, Callable[[], object]] = {
        f"PyTorch, {best}": lambda: [modes[best](batch) and None for batch in batches],
        "ONNX Runtime, 8 bits": lambda: [quantized(batch) and None for batch in batches],
        "Arcwise": lambda: subprocess.check_output([*command, str(options.threads)]),
    }
    rounds = [[seconds_of(run) for run in runs.values()] for _ in range(options.rounds)]
    times = list(zip(*rounds, strict=True))
    words = sum(map(len, sentences))
    print_markdown(
        ["Program", "Words/s", "Times PyTorch"],
        [
            [name, f"{words / statistics.median(own):,.0f}", f"{median_ratio(times[0], own):.1f}"]
            for name, own in zip(runs, times, strict=True)
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/encoder", description=__doc__)
    parser.add_argument("model", type=Path, help="trained with --parser neural:pretrained")
    parser.add_argument("encoder", help="the name or folder that it was trained from")
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file to parse")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    with tempfile.TemporaryDirectory() as folder:
        compare(parser.parse_args(), Path(folder))


if __name__ == "__main__":
    main()
