"""Draws LAS against speed from plain text, from the tables of the manual, into docs/."""

from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).parent.parent / "docs"
OWN = "#1f5fa8"
PEER = "#666666"


def table(page: str, heading: str) -> dict[str, str]:
    """The last cell of each row of the first table under a heading, by the row's first."""
    section = (DOCS / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")[1]
    lines = section[section.index("\n|") :].strip().split("\n\n")[0].splitlines()[2:]
    rows = [line.strip("|").split("|") for line in lines]
    return {row[0].strip("` "): row[-1].strip() for row in rows}


def main() -> None:
    scores = table("accuracy.md", "The built-in models")
    speeds = table("performance.md", "Beside spaCy, from plain text")
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "arcwise", "font.size": 11})
    figure, axes = plt.subplots(figsize=(7.5, 4), layout="constrained")
    axes.set(xscale="log", xlim=(0.6, 40), ylim=(75, 92), ylabel="LAS on English-EWT, from text")
    axes.set_xlabel("Speed from text on one thread, in times spaCy's small model")
    axes.set_xticks([1, 2, 5, 10, 20], ["1", "2", "5", "10", "20"])
    axes.spines[["top", "right"]].set_visible(False)
    axes.axvline(1, color=PEER, linestyle=":", linewidth=1)
    axes.text(1.04, 78.5, "spaCy en_core_web_sm\n(its annotation differs)", color=PEER)
    for name, cell in scores.items():
        las = float(cell)
        if name in speeds:
            place = (float(speeds[name]), las)
            axes.plot(*place, "o", color=OWN, markersize=9)
            axes.annotate(f"Arcwise {name}", place, (9, -4), textcoords="offset points", color=OWN)
        elif "published" in name:
            axes.axhline(las, color=PEER, linestyle="--", linewidth=1)
            axes.text(40, las + 0.2, f"{name}; speed not measured", color=PEER, ha="right")
    figure.savefig(DOCS / "text-speed.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
