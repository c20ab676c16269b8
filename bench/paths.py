"""Times every path that users take, on each treebank, and prints Markdown tables.

"Fresh" text is every split of the treebank once, so nothing in it repeats. The large input is that
text, repeated. Parsing is on one thread unless a column says otherwise.

With --text, it also times trained models of any task on the lines of other texts, none twice.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from harness import ARCWISE, BUILT_IN, arcwise_rows, percent, presets, print_markdown, split_files
from paths_inputs import Inputs, cost, plain_text, sentences_in
from paths_models import time_models
from paths_parsing import Subject, time_interfaces, time_scaling
from paths_tasks import time_grammar, time_task
from paths_tools import time_tools

PIPELINE = "pipeline"


def train_all(options: argparse.Namespace, treebank: Path, models: Path) -> None:
    chosen = [f"--parser={name}" for name in options.parser or presets()]
    plot = models / "speed.svg"
    rows = arcwise_rows("compare", treebank, *chosen, "--keep", models, "--plot", plot, "--quiet")
    table = [
        [f"`{row['system']}`", *(percent(row[score]) for score in ("uas", "las"))]
        + [f"{row['words_per_second']:,.0f}"]
        + [f"{row[key]:.1f}" for key in ("training_seconds", "model_megabytes")]
        for row in rows
        if row["training_seconds"] is not None
    ]
    pipeline = models / f"{PIPELINE}.model"
    training = cost(ARCWISE, "train", *split_files(treebank, "train"), "--pipeline", "-o", pipeline)
    size = pipeline.stat().st_size / 1e6
    table.append([PIPELINE, "", "", "", f"{training.seconds:.1f}", f"{size:.1f}"])
    print_markdown(["`compare`", "UAS", "LAS", "Words/s", "Train s", "MB"], table)


def time_treebank(options: argparse.Namespace, treebank: Path, work: Path) -> None:
    sentences = sentences_in(sorted(treebank.glob("*.conllu")))
    words = sum(line.partition("\t")[0].isdigit() for s in sentences for line in s.split("\n"))
    trees = Inputs(work / "trees", sentences, words, options.words)
    texts = Inputs(work / "texts", list(map(plain_text, sentences)), words, options.words)
    print(f"## {treebank.name}: {words:,} fresh words, {trees.large_words:,} large\n", flush=True)

    models = (options.keep or work) / treebank.name
    if not (models / f"{PIPELINE}.model").exists():
        train_all(options, treebank, models)
    subjects = [
        Subject(path, texts, is_text=True) if path.stem == PIPELINE else Subject(path, trees)
        for path in sorted(models.glob("*.model"))
    ]
    time_interfaces(subjects)
    time_scaling(subjects, sentences_in(split_files(treebank, "train")), work)
    time_tools(treebank, trees, options.vectors, work)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/paths", description=__doc__)
    parser.add_argument("treebanks", type=Path, nargs="*", help="folders of UD treebanks")
    parser.add_argument("--text", type=Path, help="a folder of .txt or .txt.gz files")
    parser.add_argument(
        "--model", type=Path, action="append", help="a pipeline or a classifier (default: built in)"
    )
    parser.add_argument("--seconds", type=float, default=3, help="of --text, for each model")
    parser.add_argument(
        "--task", type=Path, action="append", default=[], help="a folder of brackets or tables"
    )
    parser.add_argument("--grammar", type=Path, nargs=2, metavar=("GRAMMAR", "SENTENCES"))
    parser.add_argument("--parser", action="append", help="repeat it for each (default: all)")
    parser.add_argument("--vectors", type=Path, help="word vectors, to time their loading")
    parser.add_argument("--words", type=int, default=10_000_000, help="of the large input")
    parser.add_argument("--keep", type=Path, help="keep the models here, and reuse any that are")
    options = parser.parse_args()
    jobs = [partial(time_treebank, options, treebank) for treebank in options.treebanks]
    jobs += [partial(time_task, folder) for folder in options.task]
    if options.grammar:
        jobs.append(partial(time_grammar, *options.grammar))
    if options.text:
        models = options.model or list(map(Path, BUILT_IN))
        jobs.append(partial(time_models, models, options.text, options.seconds))
    if not jobs:
        parser.error("name a treebank, --task, --grammar or --text")
    for job in jobs:
        with tempfile.TemporaryDirectory() as folder:
            job(Path(folder))


if __name__ == "__main__":
    main()
