"""Times Arcwise beside a peer on a treebank's test file, and prints a Markdown table.

The peer is greedy UDPipe. Each program parses the same file on one thread: the test file with HEAD,
DEPREL and DEPS emptied, repeated. The time is that of the whole process, and the ratio is the
median over the rounds.

With --spacy the peer is spaCy, and the file is the test file's "# text" lines, repeated. Accuracy
is then measured on the same text in its paragraphs.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import (
    ARCWISE,
    BUILT_IN,
    TREEBANK_TEXT,
    Command,
    arcwise_rows,
    median_ratio,
    percent,
    print_markdown,
    split_files,
    time_in_turn,
)

PEER = "UDPipe 1.4, greedy"
UDPIPE: Command = [sys.executable, Path(__file__).with_name("run_udpipe.py")]
TEXT_PEER = "spaCy en_core_web_sm"
TEXT_METRICS = ["Words", "Sentences", "UPOS", "Lemmas", "LAS"]


def blinded(conllu: str) -> tuple[str, int]:
    """The text without its syntax, and its number of words."""
    rows = [line.split("\t") for line in conllu.split("\n")]
    for row in rows:
        if len(row) == 10:
            row[6:9] = "___"
    words = sum(len(row) == 10 and row[0].isdigit() for row in rows)
    return "\n".join("\t".join(row) for row in rows), words


def parsers(options: argparse.Namespace, folder: Path) -> dict[str, Command]:
    """For each system, the command that parses the file that is named after it."""
    peer = options.udpipe
    if peer is None:
        peer = folder / "peer.udpipe"
        training = split_files(options.treebank, "train")
        subprocess.run([*UDPIPE, "train", peer, *training], check=True)
    models = options.models
    if not models:
        arcwise_rows("compare", options.treebank, "--keep", folder)
        models = sorted(folder.glob("*.model"))
    commands: dict[str, Command] = {PEER: [*UDPIPE, "parse", peer]}
    for model in models:
        commands[model.stem] = [ARCWISE, "parse", "--threads", "1", "--model", model]
    return commands


def compare_with_udpipe(options: argparse.Namespace, folder: Path) -> None:
    gold = split_files(options.treebank, "test")[0]
    text, words = blinded(gold.read_text(encoding="utf-8"))
    once, repeated, parsed = (folder / f"{name}.conllu" for name in ("once", "repeated", "parsed"))
    once.write_text(text, encoding="utf-8")
    repeated.write_text(text * options.repeat, encoding="utf-8")

    commands = parsers(options, folder)
    timed = {name: [*command, repeated] for name, command in commands.items()}
    seconds = time_in_turn(timed, options.rounds)
    rows = []
    for name, command in commands.items():
        parsed.write_bytes(subprocess.check_output([*command, once]))
        scores = arcwise_rows("eval", gold, parsed)[0]
        speed = words * options.repeat / statistics.median(seconds[name])
        ratio = median_ratio(seconds[PEER], seconds[name])
        accuracy = [percent(scores["uas"]), percent(scores["las"])]
        rows.append([name, *accuracy, f"{round(speed, -3):,.0f}", f"{ratio:.1f}"])
    print_markdown(["System", "UAS", "LAS", "Words/s", "Times UDPipe"], rows)


def compare_with_spacy(options: argparse.Namespace, folder: Path) -> None:
    gold = split_files(options.treebank, "test")[0]
    conllu = gold.read_text(encoding="utf-8")
    words = blinded(conllu)[1] * options.repeat
    lines = re.findall(r"^# text *= *(.*\n)", conllu, flags=re.MULTILINE)
    repeated, parsed = folder / "repeated.txt", folder / "parsed.conllu"
    repeated.write_text("".join(lines) * options.repeat, encoding="utf-8")
    paragraphs = subprocess.check_output([TREEBANK_TEXT, gold])

    commands: dict[str, Command] = {
        TEXT_PEER: [options.spacy, Path(__file__).with_name("run_spacy.py")]
    }
    for model in options.models or map(Path, BUILT_IN):
        commands[model.stem] = [ARCWISE, "parse", "--text", "--threads", "1", "--model", model]
    timed = {name: [*command, repeated] for name, command in commands.items()}
    seconds = time_in_turn(timed, options.rounds)
    rows = []
    for name, command in commands.items():
        scores = {}  # spaCy follows other annotation, so it has none, nor have phrases.
        if name != TEXT_PEER:
            parsed.write_bytes(subprocess.check_output(command, input=paragraphs))
        if name != TEXT_PEER and not parsed.read_bytes().startswith(b"("):
            scores = {row["metric"]: row["f1"] for row in arcwise_rows("eval", "-v", gold, parsed)}
        accuracy = [percent(scores.get(metric)) for metric in TEXT_METRICS]
        speed = words / statistics.median(seconds[name])
        ratio = median_ratio(seconds[TEXT_PEER], seconds[name])
        rows.append([name, *accuracy, f"{round(speed, -2):,.0f}", f"{ratio:.1f}"])
    print_markdown(["System", *TEXT_METRICS, "Words/s", "Times spaCy"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/peers", description=__doc__)
    parser.add_argument("treebank", type=Path, help="a UD treebank's folder")
    parser.add_argument(
        "models",
        type=Path,
        nargs="*",
        help="Arcwise models (default: train those of compare, or with --spacy the built-in ones)",
    )
    parser.add_argument("--udpipe", type=Path, help="a UDPipe model (default: train one, slowly)")
    parser.add_argument(
        "--spacy", type=Path, metavar="PYTHON", help="a Python that has spaCy and en_core_web_sm"
    )
    parser.add_argument("--repeat", type=int, default=40, help="copies of the test file (40)")
    parser.add_argument("--rounds", type=int, default=3, help="times that each program runs (3)")
    options = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as folder:
        compare = compare_with_spacy if options.spacy else compare_with_udpipe
        compare(options, Path(folder))


if __name__ == "__main__":
    main()
