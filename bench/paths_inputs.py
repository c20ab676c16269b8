"""The inputs of bench/paths, and what a process costs."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness import Command


def sentences_in(files: Sequence[Path]) -> list[str]:
    """Each ends with its blank line."""
    texts = (file.read_text(encoding="utf-8") for file in files)
    return [f"{s}\n\n" for text in texts for s in text.strip("\n").split("\n\n")]


def plain_text(sentence: str) -> str:
    """Its "# text", or else its forms."""
    comment = re.findall(r"^# text *= *(.*)", sentence, flags=re.MULTILINE)
    forms = re.findall(r"^\d+\t([^\t]*)", sentence, flags=re.MULTILINE)
    return " ".join(comment or forms) + "\n\n"


class Inputs:
    """One sentence, the fresh text, and that repeated to a tenth and to all of the large size."""

    def __init__(self, folder: Path, sentences: Sequence[str], words: int, large: int) -> None:
        folder.mkdir()
        copies = max(1, round(large / words / 10))
        self.sentence = sorted(sentences, key=len)[len(sentences) // 2]
        self.words, self.large_words = words, 10 * copies * words
        self.one, self.fresh, self.tenth, self.large = (folder / name for name in "abcd")
        self.one.write_text(self.sentence, encoding="utf-8")
        fresh = "".join(sentences).encode()
        for path, count in ((self.fresh, 1), (self.tenth, copies), (self.large, 10 * copies)):
            with path.open("wb") as file:
                file.writelines([fresh] * count)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: str | Path) -> Cost:
    """Of a whole process: the median of up to 21 runs, as many as start within two seconds.

    GNU time finds the peak memory, as a child of this process would inherit ours.
    """
    timed: Command = ["time", "--format", "%M", *command]
    costs: list[Cost] = []
    while len(costs) < 21 and sum(each.seconds for each in costs) < 2:
        start = time.perf_counter()
        result = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        if result.returncode != 0:
            sys.exit(result.stderr.decode())
        costs.append(Cost(time.perf_counter() - start, int(result.stderr.split()[-1]) / 1000))
    return statistics.median_low(costs)
