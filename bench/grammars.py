"""Times counting a test suite's parses beside NLTK and Marpa, and prints a Markdown table.

The times are of whole processes on one thread, with loading; the last row is Marpa's own timing of
the rest. NLTK and Marpa only build their charts, and count nothing. Each line of the suite is a
number of parses, a colon and a sentence.
"""

import argparse
import gzip
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ARCWISE, Command, median_ratio, print_markdown, time_in_turn

HERE = Path(__file__).parent
MARPA = "Marpa::R2, thin interface"


def compare(options: argparse.Namespace, grammar: Path, sentences: Path) -> None:
    rules = options.grammar.read_bytes()
    grammar.write_bytes(gzip.decompress(rules) if options.grammar.suffix == ".gz" else rules)
    lines = options.suite.read_bytes().splitlines()
    cases = [line.split(b":", 1) for line in lines if line[:1].isdigit()]
    sentences.write_bytes(b"".join(sentence + b"\n" for _, sentence in cases))
    counting = ["parse", "--count", "--quiet", "--threads", "1", "--grammar"]
    commands: dict[str, Command] = {
        "Arcwise": [ARCWISE, *counting, grammar, sentences],
        MARPA: ["perl", HERE / "run_marpa.pl", grammar, sentences],
        "NLTK, left-corner": [sys.executable, HERE / "run_nltk.py", grammar, sentences],
    }
    for name, command in commands.items():
        expected = [int(count) if name == "Arcwise" else int(int(count) > 0) for count, _ in cases]
        answers = subprocess.check_output(command).split()
        if name == MARPA:
            answers.pop()  # Its seconds.
        if list(map(int, answers)) != expected:
            sys.exit(f"{name} disagrees with {options.suite}")
    seconds = time_in_turn(commands, options.rounds)
    seconds["Marpa::R2, without loading"] = [
        float(subprocess.check_output(commands[MARPA]).split()[-1]) for _ in range(options.rounds)
    ]
    rows = [
        [name, f"{statistics.median(own):.3f}", f"{median_ratio(own, seconds['Arcwise']):.1f}"]
        for name, own in seconds.items()
    ]
    print_markdown(["Parser", "Seconds", "Times Arcwise's"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/grammars", description=__doc__)
    parser.add_argument("grammar", type=Path)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    with tempfile.TemporaryDirectory() as folder:
        compare(parser.parse_args(), Path(folder, "grammar"), Path(folder, "sentences"))


if __name__ == "__main__":
    main()
