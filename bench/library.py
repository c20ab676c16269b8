"""Times the Python package, the C++ library and the Spark function beside the command."""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from harness import ARCWISE, CPP_CLIENT, client_figures, median_ratio, print_markdown, split_files

import arcwise

SHORT_SENTENCE = "The hairy monster ate tasty little children."


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def compare(jobs: Mapping[str, Callable[[], object]], words: int, rounds: int) -> None:
    """Times the jobs in turn, and holds each to the first."""
    wall: dict[str, list[float]] = {name: [] for name in jobs}
    cpu: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            start, cpu_start = time.perf_counter(), cpu_seconds()
            job()
            wall[name].append(time.perf_counter() - start)
            cpu[name].append(cpu_seconds() - cpu_start)
    first = next(iter(jobs))
    rows = [
        [name, f"{words / statistics.median(wall[name]):,.0f}"]
        + [f"{median_ratio(clock[first], clock[name]):.0%}" for clock in (wall, cpu)]
        for name in jobs
    ]
    print_markdown(["Job", "Words/s", "Of the command", "By CPU time"], rows)


def run(*command: str | Path) -> Callable[[], object]:
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def drain(items: Iterable[object]) -> None:
    deque(items, maxlen=0)


def time_streams(texts: list[str], trees: list[str], words: int, rounds: int) -> None:
    model = arcwise.load()

    def pipe() -> Iterable[arcwise.Document]:
        return model.pipe(texts)

    def read_every_word() -> None:
        drain((w.form, w.head, w.deprel) for document in pipe() for s in document for w in s)

    with tempfile.TemporaryDirectory() as folder:
        text, conllu = Path(folder, "text"), Path(folder, "conllu")
        text.write_text("".join(f"{line}\n\n" for line in texts))
        conllu.write_text("".join(trees))
        text_jobs = {
            "`arcwise parse --text`": run(ARCWISE, "parse", "-q", "--text", text),
            "C++ `Pipe`": run(CPP_CLIENT, "pipe", "english", "text", text, "0"),
            "`model.pipe`": lambda: drain(pipe()),
            "`model.pipe`, and a loop over the words": read_every_word,
        }
        compare(text_jobs, words, rounds)
        conllu_jobs = {
            "`arcwise parse`, tagged CoNLL-U": run(ARCWISE, "parse", "-q", conllu),
            "`model.pipe`, the same": lambda: drain(model.pipe(map(arcwise.Conllu, trees))),
        }
        compare(conllu_jobs, words, rounds)


def time_one_call() -> None:
    model = arcwise.load()

    def microseconds() -> float:
        start = time.perf_counter()
        model.parse(SHORT_SENTENCE)
        return 1e6 * (time.perf_counter() - start)

    python = statistics.median(microseconds() for _ in range(20000))
    with tempfile.NamedTemporaryFile("w") as file:
        print(SHORT_SENTENCE, end="", file=file, flush=True)
        stages = 1e6 * client_figures("core", "english", file.name)[0]
        cpp = 1e6 * client_figures("call", "english", "text", file.name)[0]
    times = {"the stages alone": stages, "C++ `Parse`": cpp, "`model.parse`": python}
    rows = [[name, f"{value:.1f}", f"{value - stages:.1f}"] for name, value in times.items()]
    print_markdown(["One sentence of 8 words", "Microseconds", "Over the stages"], rows)


def time_spark(texts: list[str], words: int, rounds: int) -> None:
    from pyspark.sql import SparkSession

    from arcwise.spark import parser

    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    builder = SparkSession.builder.master("local-cluster[2,1,1024]")
    builder.config("spark.ui.enabled", False).config("spark.ui.showConsoleProgress", False)
    with builder.getOrCreate() as spark:
        frame = spark.createDataFrame([(text,) for text in texts], "text string").repartition(2)
        parsed = frame.cache().select(parser(spark, arcwise.load("english"))("text"))
        seconds = []
        for _ in range(1 + rounds):
            start = time.perf_counter()
            parsed.write.format("noop").mode("overwrite").save()
            seconds.append(time.perf_counter() - start)
    # The first round starts the workers, fills the cache and sends the model.
    speed = words / statistics.median(seconds[1:])
    print_markdown(["Job", "Words/s"], [["Spark, two executors of one core", f"{speed:,.0f}"]])


def main() -> None:
    options = argparse.ArgumentParser(prog="bench/library", description=__doc__)
    options.add_argument("treebank", type=Path, help="the folder of an English UD treebank")
    options.add_argument("--words", type=int, default=1_000_000, help="how many, at least")
    options.add_argument("--rounds", type=int, default=5)
    options.add_argument("--no-spark", action="store_true")
    arguments = options.parse_args()

    conllu = "".join(file.read_text() for file in split_files(arguments.treebank, "train"))
    sentences = arcwise.load().parse(arcwise.Conllu(conllu))
    copies = -(-arguments.words // sum(map(len, sentences)))
    words = copies * sum(map(len, sentences))
    texts = [sentence.text for sentence in sentences] * copies
    trees = [sentence.to_conllu() for sentence in sentences] * copies
    del sentences
    print(f"{words:,} words, each sentence an input of its own\n")

    time_streams(texts, trees, words, arguments.rounds)
    time_one_call()
    if not arguments.no_spark:
        time_spark(texts, words, arguments.rounds)


if __name__ == "__main__":
    main()
