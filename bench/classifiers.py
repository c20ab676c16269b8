"""Times the linear classifier beside fastText, and prints a Markdown table.

Both learn from the table's columns `text` and `label`, and label the lines of a text file. The
times are of whole processes on one thread. fastText gets its text tokenised beforehand.
"""

import argparse
import csv
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

from harness import ARCWISE, Command, median_ratio, print_markdown, time_in_turn


def tokenized(text: str) -> str:
    return " ".join(re.findall(r"\w+|[^\w\s]", text.lower()))


def compare(options: argparse.Namespace, folder: Path) -> None:
    train, tokens, ours, theirs = (folder / name for name in ("train", "tokens", "ours", "theirs"))
    with open(options.table, encoding="utf-8", newline="") as table:
        rows = [f"__label__{r['label']} {tokenized(r['text'])}\n" for r in csv.DictReader(table)]
    train.write_text("".join(rows), encoding="utf-8")
    with open(options.lines, encoding="utf-8") as file:
        lines = [tokenized(line) + "\n" for line in file]
    tokens.write_text("".join(lines), encoding="utf-8")
    training = ["supervised", "-verbose", "0", "-thread", "1", "-input"]
    subprocess.run(["fasttext", *training, train, "-output", theirs], check=True)
    subprocess.run([ARCWISE, "train", "--quiet", options.table, "-o", ours], check=True)
    commands: dict[str, Command] = {
        "fastText": ["fasttext", "predict", theirs.with_suffix(".bin"), tokens],
        "Arcwise": [ARCWISE, "classify", "--lines", "--threads=1", "-m", ours, options.lines],
    }
    seconds = time_in_turn(commands, options.rounds)
    speeds = {name: len(lines) / statistics.median(own) for name, own in seconds.items()}
    ratios = {name: median_ratio(seconds["fastText"], own) for name, own in seconds.items()}
    print_markdown(
        ["Classifier", "Texts/s", "Times fastText"],
        [[name, f"{speeds[name]:,.0f}", f"{ratios[name]:.1f}"] for name in commands],
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/classifiers", description=__doc__)
    parser.add_argument("table", type=Path, help="a CSV file")
    parser.add_argument("lines", type=Path, help="a text file")
    parser.add_argument("--rounds", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        compare(parser.parse_args(), Path(folder))


if __name__ == "__main__":
    main()
