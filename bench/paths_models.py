"""The part of bench/paths that times pipelines and classifiers on text that does not repeat."""

import gzip
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from harness import ARCWISE, Command, client_figures, print_markdown
from paths_inputs import cost

import arcwise


def lines_below(folder: Path) -> list[str]:
    """The different lines of its texts, shuffled."""
    lines: set[str] = set()
    for path in folder.rglob("*.txt*"):
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        lines.update(filter(None, map(str.strip, data.decode().split("\n"))))
    shuffled = sorted(lines)
    random.Random(1).shuffle(shuffled)
    return shuffled


def seconds_of(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


class Pipeline:
    """Takes each text as a paragraph."""

    separator = "\n\n"

    def __init__(self, path: Path) -> None:
        self.path, self.model = path, arcwise.load(path)
        self.command: Command = [ARCWISE, "parse", "--text", "--threads", "1", "-m", path]

    def python_one(self, text: str) -> object:
        return self.model.parse(text)

    def python_all(self, texts: Sequence[str]) -> object:
        return deque(self.model.pipe(texts, threads=1), maxlen=0)

    def cpp_all(self, file: Path) -> float:
        return client_figures("pipe", self.path, "text", file, "1")[0]


class Classifier:
    """Takes each text as a line."""

    separator = "\n"

    def __init__(self, path: Path) -> None:
        self.path, self.model = path, arcwise.Classifier(path)
        self.command: Command = [ARCWISE, "classify", "--lines", "--threads", "1", "-m", path]

    def python_one(self, text: str) -> object:
        return self.model.predict([text])

    def python_all(self, texts: Sequence[str]) -> object:
        return self.model.predict(texts, threads=1)

    def cpp_all(self, file: Path) -> float:
        return client_figures("labels", self.path, file)[0]


def model_row(path: Path, lines: Sequence[str], seconds: float, work: Path) -> list[str]:
    model = Pipeline(path) if arcwise.load(path).is_pipeline else Classifier(path)
    text = next(line for line in lines if len(line.split()) == 10)
    count = 8
    while (probe := seconds_of(partial(model.python_all, lines[:count]))) < 0.3:
        if count >= len(lines):
            break
        count *= 2
    texts = lines[: int(count * seconds / probe)]
    one, many = work / "one.txt", work / "many.txt"
    one.write_text(text, encoding="utf-8")
    many.write_text("".join(line + model.separator for line in texts), encoding="utf-8")

    python_call = statistics.median(seconds_of(lambda: model.python_one(text)) for _ in range(51))
    (cpp_call,) = client_figures("call", path, "text", one)
    calls = (cost(*model.command, one).seconds, cpp_call, python_call)
    whole = cost(*model.command, many)
    runs = (whole.seconds, model.cpp_all(many), seconds_of(lambda: model.python_all(texts)))
    words = sum(len(line.split()) for line in texts)
    speeds = [f"{words / seconds:,.0f}" for seconds in runs]
    times = [f"{1e3 * seconds:.3g}" for seconds in calls]
    return [path.stem, *times, f"{words:,}", *speeds, f"{whole.megabytes:.0f}"]


def time_models(paths: Sequence[Path], folder: Path, seconds: float, work: Path) -> None:
    """Each gets as much of the text as keeps it busy for about so many seconds."""
    lines = lines_below(folder)
    print(f"## {folder.name}: a word is what stands between spaces\n", flush=True)
    one = ["New process ms", "C++ call ms", "Python call ms"]
    many = ["Words", "Command words/s", "C++", "Python", "MB"]
    print_markdown(
        ["Model", *one, *many], [model_row(path, lines, seconds, work) for path in paths]
    )
