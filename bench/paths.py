"""Times every path that users take, on each treebank, and prints Markdown tables.

Each time is that of a whole process, unless its column says C++ or Python. "Fresh" text is every
split of the treebank once, so nothing in it repeats. The large input is that text, repeated.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import NamedTuple

from harness import ARCWISE, CPP_CLIENT, Command, print_markdown, split_files

import arcwise

FAMILIES = ("graph", "transition", "neural")
PARSERS = [
    f"{family}:{preset}" for family in FAMILIES for preset in ("classic", "fast", "accurate")
]
PIPELINE = "pipeline"
UDEVAL = Path(sys.executable).with_name("udeval")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: str | Path, rounds: int = 1) -> Cost:
    """The median. GNU time finds the peak memory, as a child of this process would inherit ours."""
    costs = []
    for _ in range(rounds):
        start = time.perf_counter()
        timed: Command = ["time", "--format", "%M", *command]
        result = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        if result.returncode != 0:
            sys.exit(result.stderr.decode())
        costs.append(Cost(time.perf_counter() - start, int(result.stderr.split()[-1]) / 1000))
    return statistics.median_low(costs)


class Inputs:
    """One sentence, the fresh text, and that repeated to a tenth and to all of the large size."""

    def __init__(self, folder: Path, fresh: bytes, words: int, large: int) -> None:
        folder.mkdir()
        copies = max(1, round(large / words / 10))
        self.words, self.large_words = words, 10 * copies * words
        self.one, self.fresh, self.tenth, self.large = (folder / name for name in "abcd")
        self.one.write_bytes(fresh[: fresh.index(b"\n\n") + 2])
        for path, count in ((self.fresh, 1), (self.tenth, copies), (self.large, 10 * copies)):
            with path.open("wb") as file:
                file.writelines([fresh] * count)


def speed(words: int, seconds: float) -> str:
    return f"{round(words / seconds, -3):,.0f}"


def library_speeds(model: Path, inputs: Inputs, kind: str) -> list[str]:
    """Of a Pipe on one thread, with each sentence an input of its own."""
    cpp = float(subprocess.check_output([CPP_CLIENT, kind, model, inputs.fresh]))
    texts = inputs.fresh.read_text().split("\n\n")
    loaded = arcwise.load(model)
    start = time.perf_counter()
    deque(loaded.pipe(texts if kind == "text" else map(arcwise.Conllu, texts), threads=1), maxlen=0)
    return [speed(inputs.words, cpp), speed(inputs.words, time.perf_counter() - start)]


def parser_row(name: str, model: Path, inputs: Inputs, rounds: int) -> list[str]:
    parse: Command = [ARCWISE, "parse", "-m", model, *(["--text"] if name == PIPELINE else [])]

    def on(path: Path, threads: int = 1, rounds: int = rounds) -> Cost:
        return cost(*parse, path, "--threads", str(threads), rounds=rounds)

    outputs = {subprocess.check_output([*parse, inputs.fresh, "--threads", n]) for n in "12"}
    if len(outputs) != 1:
        sys.exit(f"{name}: the output depends on the threads")
    tenth, large = on(inputs.tenth), on(inputs.large)
    return [
        f"{1000 * on(inputs.one, rounds=21).seconds:.0f}",
        speed(inputs.words, on(inputs.fresh).seconds),
        *library_speeds(model, inputs, "text" if name == PIPELINE else "conllu"),
        speed(inputs.large_words, large.seconds),
        f"{large.seconds / tenth.seconds:.1f}",
        f"{tenth.megabytes:.0f}, {large.megabytes:.0f}",
        f"{large.seconds / on(inputs.large, threads=2).seconds:.2f}",
    ]


def time_parsers(options: argparse.Namespace, treebank: Path, work: Path, trees: Inputs) -> None:
    lines = re.findall(rb"^# text *= *(.*\n)", trees.fresh.read_bytes(), flags=re.MULTILINE)
    text = b"".join(line + b"\n" for line in lines)
    texts = Inputs(work / "text", text, trees.words, options.words)
    rows = []
    for name in options.parser or [*PARSERS, PIPELINE]:
        print(name, file=sys.stderr)
        choice = ["--pipeline"] if name == PIPELINE else ["--parser", name]
        training = cost(
            ARCWISE, "train", *split_files(treebank, "train"), "-o", work / "m", *choice
        )
        parsing = parser_row(name, work / "m", texts if name == PIPELINE else trees, options.rounds)
        rows.append([f"`{name}`", f"{training.seconds:.1f}", f"{training.megabytes:.0f}", *parsing])
    headings = ["Parser", "Train s", "Train MB", "First tree ms", "Fresh words/s", "C++", "Python"]
    headings += ["Large words/s", "Time, over a tenth's", "MB: tenth, large", "Two threads"]
    print_markdown(headings, rows)


def time_the_rest(options: argparse.Namespace, treebank: Path, work: Path, trees: Inputs) -> None:
    rows: list[list[str]] = []

    def add(name: str, *command: str | Path, unit: Cost | None = None) -> Cost:
        own = cost(*command, rounds=options.rounds)
        ratio = f"{own.seconds / unit.seconds:.2f}" if unit else ""
        rows.append([name, f"{own.seconds:.2f}", f"{own.megabytes:.0f}", ratio])
        return own

    model, test = work / "m", split_files(treebank, "test")[0]
    train: Command = [ARCWISE, "train", "-o", model, "--epochs", "2"]
    once = add("`train`, two epochs on the test file", *train, test)
    add("- on ten times that", *train, *[test] * 10, unit=once)
    if options.vectors:
        net: Command = [*train, "--parser", "neural", trees.one]
        bare = add("`train` a net on one sentence", *net)
        add("- with the vectors", *net, "--embeddings", options.vectors, unit=bare)

    cost(ARCWISE, "train", *split_files(treebank, "train"), "-o", model)
    parse: Command = [ARCWISE, "parse", "--threads", "1", "-m", model]
    plain = add("`parse` a tenth of the large input", *parse, trees.tenth)
    add("- its serial stages alone", CPP_CLIENT, "copy", trees.tenth, os.devnull, unit=plain)
    add("- with `--confidence`", *parse, trees.tenth, "--confidence", unit=plain)
    for suffix in ("gz", "xz", "zst"):
        packed = work / f"packed.{suffix}"
        add(f"- into `.{suffix}`", *parse, trees.tenth, "-o", packed, unit=plain)
        add(f"- from `.{suffix}`", *parse, packed, unit=plain)

    parsed = work / "parsed.conllu"
    cost(*parse, trees.fresh, "-o", parsed)
    scoring = add("`eval` the fresh text", ARCWISE, "eval", trees.fresh, parsed)
    add("- `udeval`", UDEVAL, trees.fresh, parsed, unit=scoring)
    page: Command = ["--html", work / "page.html"]
    add("- with `--html`", ARCWISE, "eval", trees.fresh, parsed, *page, unit=scoring)
    tenth = add("`eval` a tenth of the large input", ARCWISE, "eval", trees.tenth, trees.tenth)
    add("- all of it", ARCWISE, "eval", trees.large, trees.large, unit=tenth)
    perceptrons = ["-p", "graph:classic", "-p", "transition:classic"]
    add("`compare` the classic perceptrons", ARCWISE, "compare", treebank, *perceptrons, *page)
    print_markdown(["Path", "Seconds", "MB", "Times the path above"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/paths", description=__doc__)
    parser.add_argument("treebanks", type=Path, nargs="+", help="folders of UD treebanks")
    parser.add_argument("--parser", action="append", help=f"or {PIPELINE} (default: all)")
    parser.add_argument("--vectors", type=Path, help="word vectors, to time their loading")
    parser.add_argument("--words", type=int, default=10_000_000, help="of the large input")
    parser.add_argument("--rounds", type=int, default=3, help="of which the median counts")
    options = parser.parse_args()
    for treebank in options.treebanks:
        files = sorted(treebank.glob("*.conllu"))
        fresh = b"".join(path.read_bytes() for path in files)
        words = sum(line.partition(b"\t")[0].isdigit() for line in fresh.splitlines())
        with tempfile.TemporaryDirectory() as folder:
            trees = Inputs(Path(folder, "trees"), fresh, words, options.words)
            print(f"{treebank.name}: {words:,} fresh words, and {trees.large_words:,} in all\n")
            for section in (time_parsers, time_the_rest):
                section(options, treebank, Path(folder), trees)
                print(flush=True)


if __name__ == "__main__":
    main()
