"""Times phrase-structure pipelines beside dependency ones, and prints a Markdown table.

Each preset is trained on both treebanks, and parses the words of the brackets' test file, repeated.
The times are of whole processes on one thread.
"""

import argparse
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

from harness import ARCWISE, Command, median_ratio, print_markdown, split_files, time_in_turn


def compare(options: argparse.Namespace, folder: Path) -> None:
    trainings = {
        "phrases": sorted(options.brackets.glob("*train*")),
        "dependencies": split_files(options.treebank, "train"),
    }
    test = next(options.brackets.glob("*test*"))
    trees = subprocess.check_output(["zcat", "--force", test], text=True).splitlines()
    lines = [re.findall(r"\((?!-NONE-)\S+ ([^\s()]+)\)", tree) for tree in trees]
    tokens = folder / "tokens"
    tokens.write_text("".join(" ".join(line) + "\n" for line in lines) * options.repeat)
    words = sum(map(len, lines)) * options.repeat
    rows = []
    for preset in options.presets:
        commands: dict[str, Command] = {}
        for task, files in trainings.items():
            model = folder / task
            training = ["train", "--quiet", "--pipeline", "--parser", preset, "--output"]
            subprocess.run([ARCWISE, *training, model, *files], check=True)
            commands[task] = [ARCWISE, "parse", "--threads=1", "--tokens", tokens, "-m", model]
        seconds = time_in_turn(commands, options.rounds)
        speeds = [f"{words / statistics.median(own):,.0f}" for own in seconds.values()]
        share = median_ratio(seconds["dependencies"], seconds["phrases"])
        rows.append([preset, *speeds, f"{share:.0%}"])
    print_markdown(["Preset", "Phrases, words/s", "Dependencies, words/s", "Share"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/phrases", description=__doc__)
    parser.add_argument("brackets", type=Path, help="a folder of files with a tree a line")
    parser.add_argument("treebank", type=Path, help="the folder of a UD treebank")
    parser.add_argument("--presets", nargs="+", default=["transition:fast", "transition:accurate"])
    parser.add_argument("--repeat", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        compare(parser.parse_args(), Path(folder))


if __name__ == "__main__":
    main()
