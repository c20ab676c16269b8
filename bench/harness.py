"""What the benchmarks share: running Arcwise, timing processes and printing tables."""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]

ARCWISE = os.environ.get("ARCWISE", str(Path(__file__).parent.parent / "build/release/arcwise"))
CPP_CLIENT = Path(ARCWISE).parent / "bench/arcwise_library_bench"
TREEBANK_TEXT = Path(__file__).parent.parent / "data/treebank-text"
PATTERN = "{upos:VERB}=verb >nsubj {}=subject >obj {}=object"
BUILT_IN = ["english", "english-accurate", "english-phrases"]


def arcwise_rows(*arguments: str | Path) -> list[dict[str, Any]]:
    """The rows of the table that a command prints."""
    output = subprocess.check_output([ARCWISE, *arguments, "--json"])
    rows: list[dict[str, Any]] = json.loads(output)["rows"]
    return rows


def client_figures(*arguments: str | Path) -> list[float]:
    """What library_bench.cc prints."""
    return list(map(float, subprocess.check_output([CPP_CLIENT, *arguments]).split()))


def presets() -> list[str]:
    """Every FAMILY:PRESET that needs no encoder. The program lists them when it is given none."""
    refusal = subprocess.run([ARCWISE, "compare", "--parser=?"], capture_output=True, text=True)
    return [name for name in re.findall(r"\w+:\w+", refusal.stderr) if "pretrained" not in name]


def split_files(treebank: Path, split: str) -> list[Path]:
    """The files of a UD treebank's train, dev or test split."""
    files = sorted(treebank.glob(f"*{split}*.conllu"))
    if not files:
        sys.exit(f"{treebank}: found no {split} file")
    return files


def time_in_turn(commands: Mapping[str, Command], rounds: int) -> dict[str, list[float]]:
    """The wall time of each whole process in each round. Taking turns spreads drift over all."""
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for number in range(1, rounds + 1):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            seconds[name].append(time.perf_counter() - start)
            print(f"round {number}: {name}: {seconds[name][-1]:.2f} s", file=sys.stderr)
    return seconds


def median_ratio(peer: Sequence[float], own: Sequence[float]) -> float:
    return statistics.median(theirs / ours for theirs, ours in zip(peer, own, strict=True))


def percent(score: float | None) -> str:
    return "-" if score is None else f"{score:.2f}"


def print_markdown(headings: Sequence[str], rows: Sequence[Sequence[str]], text: int = 1) -> None:
    """The first `text` columns are aligned left, and the others right."""
    rule = ["---" if i < text else "---:" for i in range(len(headings))]
    for row in [headings, rule, *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)
