"""Writes the sentences of data/sample beside this file, each with its genre as its label."""

import csv
import re
from pathlib import Path

HERE = Path(__file__).parent

for split in ("train", "dev", "test"):
    conllu = (HERE.parent / f"sample/en_sample-ud-{split}.conllu").read_text(encoding="utf-8")
    texts, genres = (re.findall(rf"^# {key} = (.*)", conllu, re.M) for key in ("text", "genre"))
    with open(HERE / f"{split}.csv", "w", encoding="utf-8", newline="") as table:
        rows = [("text", "label"), *zip(texts, genres, strict=True)]
        csv.writer(table, lineterminator="\n").writerows(rows)
