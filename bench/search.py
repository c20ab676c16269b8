"""Times `search` on a treebank beside parsing it and beside spaCy, and a table beside one file.

The times are of whole processes on one thread.
"""

import argparse
import csv
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ARCWISE, PATTERN, Command, median_ratio, print_markdown, time_in_turn


def compare(commands: dict[str, Command], rounds: int) -> None:
    seconds = time_in_turn(commands, rounds)
    first = next(iter(commands))
    print_markdown(
        ["Program", "Seconds", f"Speed, relative to {first}"],
        [
            [name, f"{statistics.median(own):.2f}", f"{median_ratio(seconds[first], own):.2f}"]
            for name, own in seconds.items()
        ],
    )


def compare_searches(options: argparse.Namespace, folder: Path) -> None:
    trees, model = folder / "trees.conllu", folder / "model"
    trees.write_bytes(options.treebank.read_bytes() * options.copies)
    subprocess.run([ARCWISE, "train", "-q", options.treebank, "-ptransition:classic", "-o", model])
    commands: dict[str, Command] = {
        "spaCy": [sys.executable, Path(__file__).with_name("run_spacy_matcher.py"), trees],
        "`parse`, `transition:classic`": [ARCWISE, "parse", "--threads=1", "-m", model, trees],
        "`search`": [ARCWISE, "search", "--threads=1", "--format=csv", PATTERN, trees],
    }
    counts: list[Command] = [commands["spaCy"], [ARCWISE, "search", "--count", PATTERN, trees]]
    if len({subprocess.check_output(command) for command in counts}) > 1:
        sys.exit("spaCy and Arcwise disagree on the number of matches")
    compare(commands, options.rounds)


def compare_inputs(options: argparse.Namespace, folder: Path) -> None:
    texts = [line for line in options.lines.read_text(encoding="utf-8").split("\n") if line]
    (folder / "texts.txt").write_text("\n\n".join(texts), encoding="utf-8")
    with open(folder / "texts.csv", "w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([("id", "text"), *enumerate(texts)])
    parse = [ARCWISE, "parse", "-m", "english", "--threads=1", "--text"]
    compare({name: [*parse, folder / name] for name in ("texts.txt", "texts.csv")}, options.rounds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/search", description=__doc__)
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file")
    parser.add_argument("lines", type=Path, nargs="?", help="short texts, one on each line")
    parser.add_argument("--copies", type=int, default=40, help="of the treebank")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare_searches(options, Path(folder))
        if options.lines:
            compare_inputs(options, Path(folder))


if __name__ == "__main__":
    main()
