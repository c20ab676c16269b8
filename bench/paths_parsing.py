"""The part of bench/paths that times each parser."""

import statistics
import subprocess
import sys
import time
import timeit
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import ARCWISE, Command, client_figures, print_markdown
from paths_inputs import Cost, Inputs, cost

import arcwise


@dataclass
class Subject:
    """A model, and what it parses."""

    model: Path
    inputs: Inputs
    is_text: bool = False

    @property
    def kind(self) -> str:
        return "text" if self.is_text else "conllu"

    @property
    def name(self) -> str:
        return "pipeline" if self.is_text else f"`{arcwise.load(self.model).parser}`"

    def command(self, threads: int = 1) -> Command:
        mode = ["--text"] if self.is_text else []
        return [ARCWISE, "parse", "-m", self.model, "--threads", str(threads), *mode]

    def cost(self, path: Path, threads: int = 1) -> Cost:
        return cost(*self.command(threads), path)

    def input(self, sentence: str) -> str | arcwise.Conllu:
        return sentence if self.is_text else arcwise.Conllu(sentence)


def thousands(words: int, seconds: float) -> str:
    return f"{words / seconds / 1000:,.0f}"


def open_pipe_seconds(subject: Subject) -> float:
    """From writing a sentence to a command that is waiting, until its tree is read."""
    seconds = []
    pipe = subprocess.PIPE
    with subprocess.Popen(subject.command(threads=2), stdin=pipe, stdout=pipe) as process:
        assert process.stdin and process.stdout
        for _ in range(11):
            start = time.perf_counter()
            process.stdin.write(subject.inputs.sentence.encode())
            process.stdin.flush()
            while process.stdout.readline().strip():
                pass
            seconds.append(time.perf_counter() - start)
        process.communicate()
    return statistics.median(seconds)


def interface_row(subject: Subject) -> list[str]:
    inputs, model = subject.inputs, arcwise.load(subject.model)
    one = subject.input(inputs.sentence)
    python_call = statistics.median(timeit.repeat(lambda: model.parse(one), number=1, repeat=500))
    (cpp_call,) = client_figures("call", subject.model, subject.kind, inputs.one)

    (cpp,) = client_figures("pipe", subject.model, subject.kind, inputs.fresh, "1")
    sentences = inputs.fresh.read_text(encoding="utf-8").split("\n\n")
    start = time.perf_counter()
    deque(model.pipe(map(subject.input, sentences), threads=1), maxlen=0)
    python = time.perf_counter() - start
    return [
        subject.name,
        f"{1e3 * subject.cost(inputs.one).seconds:.0f}",
        f"{1e3 * open_pipe_seconds(subject):.1f}",
        *(f"{1e6 * seconds:.0f}" for seconds in (cpp_call, python_call)),
        *(thousands(inputs.words, s) for s in (subject.cost(inputs.fresh).seconds, cpp, python)),
    ]


def time_interfaces(subjects: Sequence[Subject]) -> None:
    one = ["First tree ms", "Open pipe ms", "C++ call µs", "Python call µs"]
    fresh = ["Command", "C++", "Python"]
    print_markdown(["Parser", *one, *fresh], list(map(interface_row, subjects)))


def scaling_row(subject: Subject, training: Sequence[Path], work: Path) -> list[str]:
    inputs = subject.inputs
    outputs = {subprocess.check_output([*subject.command(n), inputs.fresh]) for n in (1, 2)}
    if len(outputs) != 1:
        sys.exit(f"{subject.model}: the output depends on the threads")
    tenth, large = subject.cost(inputs.tenth), subject.cost(inputs.large)
    *serial, whole = client_figures("stages", subject.model, subject.kind, inputs.tenth, work / "o")

    choice = "--pipeline" if subject.is_text else f"--parser={arcwise.load(subject.model).parser}"
    train: Command = [ARCWISE, "train", choice, "--epochs", "3", "-o", work / "m"]
    few, many = (cost(*train, path) for path in training)
    return [
        subject.name,
        thousands(inputs.large_words, large.seconds),
        f"{large.seconds / subject.cost(inputs.large, threads=2).seconds:.2f}",
        ", ".join(f"{100 * seconds / whole:.1f}" for seconds in serial),
        f"{tenth.megabytes:.0f}, {large.megabytes:.0f}",
        f"{large.seconds / tenth.seconds:.1f}",
        f"{many.seconds / few.seconds:.1f}",
        f"{many.megabytes:.0f}",
    ]


def time_scaling(subjects: Sequence[Subject], training: Sequence[str], work: Path) -> None:
    files = [work / "few.conllu", work / "many.conllu"]
    for file, step in zip(files, (10, 1), strict=True):
        file.write_text("".join(training[::step]), encoding="utf-8")
    headings = ["Parser", "Large", "Two threads", "Serial %: read, write", "MB: tenth, all"]
    headings += ["Parse: all / tenth", "Train: all / tenth", "Train MB"]
    print_markdown(headings, [scaling_row(subject, files, work) for subject in subjects])
