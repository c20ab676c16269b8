"""The part of bench/paths that times the default parser's options, and the other commands."""

import sys
from pathlib import Path

from harness import ARCWISE, CPP_CLIENT, PATTERN, Command, print_markdown, split_files
from paths_inputs import Cost, Inputs, cost

UDEVAL: Command = [Path(sys.executable).with_name("udeval"), "--multiple-roots-okay"]

# Programs that take their paths as arguments.
PYTHON_TRAIN = "arcwise.train(sys.argv[1], sys.argv[2])"
PYTHON_EVAL = "arcwise.evaluate(sys.argv[1], sys.argv[2])"
PYTHON_SEARCH = "print(len(arcwise.search(sys.argv[1], sys.argv[2], threads=1)))"
PYTHON_FILES = "arcwise.load(sys.argv[1]).parse_files(sys.argv[2], '-', threads=1)"
PYTHON_PIPE = """
runs = itertools.groupby(open(sys.argv[2], encoding="utf-8"), str.isspace)
inputs = (arcwise.Conllu("".join(lines)) for is_blank, lines in runs if not is_blank)
for _ in arcwise.load(sys.argv[1]).pipe(inputs, threads=1): pass
"""


def python(program: str) -> Command:
    return [sys.executable, "-c", f"import arcwise, itertools, sys\n{program}"]


class Paths:
    """Rows of timed processes. A variant is compared with the path that it follows."""

    def __init__(self) -> None:
        self.rows: list[list[str]] = []
        self.unit = Cost(0, 0)

    def path(self, name: str, *command: str | Path) -> None:
        self.unit = cost(*command)
        self.rows.append([name, f"{self.unit.seconds:.3f}", f"{self.unit.megabytes:.0f}", ""])

    def variant(self, name: str, *command: str | Path) -> None:
        seconds, megabytes = cost(*command)
        ratio = seconds / self.unit.seconds
        self.rows.append([f"- {name}", f"{seconds:.3f}", f"{megabytes:.0f}", f"{ratio:.2f}"])

    def print(self) -> None:
        print_markdown(["Path", "Seconds", "MB", "Ratio"], self.rows)


def time_training(paths: Paths, train: Path, model: Path) -> None:
    paths.path("`train`", ARCWISE, "train", train, "-o", model)
    paths.variant("C++ `Train`", CPP_CLIENT, "train", train, model)
    paths.variant("Python `train`", *python(PYTHON_TRAIN), train, model)


def time_parsing(paths: Paths, model: Path, trees: Inputs, work: Path) -> None:
    parse: Command = [ARCWISE, "parse", "--threads", "1", "-m", model]
    paths.path("`parse` a tenth of the large input", *parse, trees.tenth)
    paths.variant("reading and writing alone", CPP_CLIENT, "copy", trees.tenth, "-")
    paths.variant("as JSON Lines", *parse, trees.tenth, "--format", "jsonl")
    paths.variant("with `--confidence`", *parse, trees.tenth, "--confidence")
    for suffix in ("zst", "gz", "xz"):
        packed = work / f"packed.{suffix}"
        paths.variant(f"into `.{suffix}`", *parse, trees.tenth, "-o", packed)
        paths.variant(f"from `.{suffix}`", *parse, packed)
    paths.path("`parse` the large input", *parse, trees.large)
    paths.variant("C++ `Pipe`", CPP_CLIENT, "pipe", model, "conllu", trees.large, "1")
    paths.variant("Python `pipe`", *python(PYTHON_PIPE), model, trees.large)
    paths.variant("Python `parse_files`", *python(PYTHON_FILES), model, trees.large)


def time_scoring(paths: Paths, model: Path, trees: Inputs, work: Path) -> None:
    parsed = work / "parsed.conllu"
    cost(ARCWISE, "parse", "-m", model, trees.fresh, "-o", parsed)
    files = [trees.fresh, parsed]
    paths.path("`eval` the fresh text", ARCWISE, "eval", *files)
    paths.variant("`udeval`", *UDEVAL, *files)
    paths.variant("C++ `Evaluate`", CPP_CLIENT, "eval", *files)
    paths.variant("Python `evaluate`", *python(PYTHON_EVAL), *files)
    paths.variant("with the HTML report", ARCWISE, "eval", *files, "--html", work / "page.html")
    paths.path("`eval` a tenth of the large input", ARCWISE, "eval", trees.tenth, trees.tenth)
    paths.variant("all of it", ARCWISE, "eval", trees.large, trees.large)


def time_looking(paths: Paths, model: Path, trees: Inputs) -> None:
    search: Command = [ARCWISE, "search", "--threads", "1", "--format", "csv", PATTERN]
    for name, file in (("one sentence", trees.one), ("the fresh text", trees.fresh)):
        paths.path(f"`search` {name}", *search, file)
        paths.variant("C++ `SearchFiles`", CPP_CLIENT, "search", PATTERN, file)
        paths.variant("Python `search`", *python(PYTHON_SEARCH), PATTERN, file)
        paths.path(f"`draw` {name}", ARCWISE, "draw", file)
    paths.path("`search` the large input", *search, trees.large)
    paths.path("`trace` one sentence", ARCWISE, "trace", "-m", model, trees.one)
    paths.path("`info`", ARCWISE, "info", model)


def time_tools(treebank: Path, trees: Inputs, vectors: Path | None, work: Path) -> None:
    paths = Paths()
    model, train = work / "default.model", split_files(treebank, "train")[0]
    time_training(paths, train, model)
    time_parsing(paths, model, trees, work)
    time_scoring(paths, model, trees, work)
    time_looking(paths, model, trees)
    classic = ["--parser=graph:classic", "--parser=transition:classic"]
    paths.path("`compare` the classic perceptrons", ARCWISE, "compare", treebank, *classic)
    if vectors:
        net: Command = [ARCWISE, "train", trees.one, "-p", "neural", "--epochs", "1", "-o", model]
        paths.path("`train` a net on one sentence", *net)
        paths.variant("with word vectors", *net, "--embeddings", vectors)
    paths.print()
