"""Walks from `classic` to `accurate` in each family, and prints each step's dev gain and speed."""

import argparse
import tempfile
from pathlib import Path

from harness import arcwise_rows, percent, print_markdown, split_files

ROUNDS = 5

# A step adds settings to the step before it or, if it names a preset, starts again from there.
STEPS = {
    "transition": [
        ("the textbook parser", "transition:classic"),
        ("arc-hybrid, rich templates", "system=arc-hybrid,features=rich"),
        ("labels and crossing arcs", "labels=yes"),
        ("a margin", "margin=45"),
        ("exploration", "explore=0.9"),
        ("adaptive steps, dropout", "adaptive=yes,dropout=0.05,bare=0.1,batch=16,epochs=15"),
        ("a pruned table", "transition:fast"),
        ("a beam of 12", "transition:accurate"),
    ],
    "graph": [
        ("the textbook parser", "graph:classic"),
        ("shuffling and averaging", "shuffle=yes,average=yes"),
        ("directed arcs", "decoder=chu-liu-edmonds"),
        ("rich templates, labels", "features=rich,labels=yes"),
        ("Eisner, with lowering", "decoder=eisner"),
        ("a margin", "margin=30"),
        ("adaptive steps, dropout, a pruned table", "graph:fast"),
        ("second order", "graph:accurate"),
    ],
    "neural": [
        ("Chen & Manning", "neural:classic"),
        ("ReLU, Adam", "activation=relu,optimizer=adam,rate=0.003,decay=0.05,schedule=linear"),
        ("morphology, exploration, labels afterwards", "neural:fast"),
        ("a recurrent encoder", "neural:accurate"),
    ],
}


def best_speeds(models: list[Path], dev: Path) -> list[float]:
    """Each model's words a second. They take turns, so that a slow spell does not fall on one."""
    best = [0.0] * len(models)
    for _ in range(ROUNDS):
        for i, model in enumerate(models):
            (row,) = arcwise_rows("bench", dev, "-m", model, "--threads", "1")
            best[i] = max(best[i], row["words_per_second"])
    return best


def walk(family: str, treebank: Path, folder: Path) -> None:
    dev = split_files(treebank, "dev")[0]
    rows: list[list[str]] = []
    models: list[Path] = []
    spec = ""
    before = None
    for description, step in STEPS[family]:
        spec = step if ":" in step else f"{spec},{step}"
        kept = folder / str(len(rows))
        results = arcwise_rows(
            "compare", treebank, "--test", dev, "--parser", spec, "--keep", kept, "--quiet"
        )
        (scores,) = (row for row in results if row["words_per_second"] is not None)
        models += kept.glob("*.model")
        gain = "" if before is None else f"{scores['uas'] - before:+.2f}"
        before = scores["uas"]
        figures = [percent(scores["uas"]), gain, percent(scores["las"])]
        rows.append([description, f"`{step}`", *figures])
    for row, speed in zip(rows, best_speeds(models, dev), strict=True):
        row.append(f"{round(speed, -3):,.0f}")
    print(f"## {family}\n")
    print_markdown(["Step", "Settings", "UAS", "Gain", "LAS", "Words/s"], rows, text=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a UD treebank's folder")
    parser.add_argument("--family", choices=STEPS, action="append", help="default: all")
    options = parser.parse_args()
    for family in options.family or STEPS:
        with tempfile.TemporaryDirectory() as folder:
            walk(family, options.treebank, Path(folder))


if __name__ == "__main__":
    main()
