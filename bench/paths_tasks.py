"""The part of bench/paths that times the commands of brackets, labelled texts and grammars."""

from pathlib import Path

from harness import ARCWISE, CPP_CLIENT, Command, arcwise_rows, print_markdown
from paths_tools import PYTHON_EVAL, Paths, python, time_training

PYTHON_COUNT = """
grammar = arcwise.Grammar.load(sys.argv[1])
for line in open(sys.argv[2], encoding="utf-8"): print(grammar.parse(line).count())
"""


def time_task(folder: Path, work: Path) -> None:
    """The folder has the splits of a treebank in brackets, or of a table."""
    print(f"## {folder.name}\n", flush=True)
    train, test = (next(folder.glob(f"*{split}*")) for split in ("train", "test"))
    rows = [
        [f"`{row['system']}`", f"{row['training_seconds']:.1f}", f"{row['words_per_second']:,.0f}"]
        for row in arcwise_rows("compare", folder, "--quiet")
        if row["training_seconds"] is not None
    ]
    print_markdown(["`compare`", "Train s", "Words/s"], rows)

    paths, answers = Paths(), work / "answers"
    time_training(paths, train, work / "model")
    paths.path("`run`", ARCWISE, "run", train, test, answers)
    paths.path("`eval` the test file", ARCWISE, "eval", test, answers)
    paths.variant("C++ `Evaluate`", CPP_CLIENT, "eval", test, answers)
    paths.variant("Python `evaluate`", *python(PYTHON_EVAL), test, answers)
    paths.variant(
        "with the HTML report", ARCWISE, "eval", test, answers, "--html", work / "page.html"
    )
    paths.print()


def time_grammar(grammar: Path, sentences: Path, work: Path) -> None:
    print(f"## {grammar.name}\n", flush=True)
    one = work / "one.txt"
    one.write_text(sentences.read_text(encoding="utf-8").partition("\n")[0], encoding="utf-8")
    paths = Paths()
    parse: Command = [ARCWISE, "parse", "--quiet", "--threads", "1", "--grammar", grammar]
    for name, file in (("one sentence", one), ("all sentences", sentences)):
        paths.path(f"count the parses of {name}", *parse, file, "--count")
        paths.variant("C++ `Grammar`", CPP_CLIENT, "count", grammar, file)
        paths.variant("Python `Grammar`", *python(PYTHON_COUNT), grammar, file)
    paths.path("`info`", ARCWISE, "info", grammar)
    paths.print()
