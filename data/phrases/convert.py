"""Turns the trees of data/sample into the brackets beside this file, by a few rules."""

from pathlib import Path

Row = list[str]

CATEGORIES = {"NOUN": "NP", "PROPN": "NP", "PRON": "NP", "NUM": "NP", "VERB": "VP", "AUX": "VP"}
CATEGORIES |= {"ADJ": "ADJP", "ADV": "ADVP"}
INSIDE_NOUNS = {"det", "amod", "compound", "nummod", "flat", "fixed", "nmod:poss"}
BARE = INSIDE_NOUNS | {"aux", "cop", "case", "mark", "cc", "punct"}


def level(relation: str, own: str, is_clause: bool, is_left: bool) -> tuple[int, str]:
    """How high a dependent joins its head, and in which category."""
    kind = relation.partition(":")[0]
    if relation in INSIDE_NOUNS or kind in INSIDE_NOUNS:
        return 0, own
    if kind in ("aux", "cop"):
        return 3, "VP"
    if kind == "case" and is_left:
        return 2, "PP"
    if kind == "mark" and is_left:
        return 5, "SBAR"
    if is_clause and (is_left or kind in ("punct", "conj", "parataxis")):
        return 4, "S"
    return (1 if own == "NP" else 0), own


def phrase(rows: list[Row], head: Row) -> str:
    dependents = [row for row in rows if row[6] == head[0]]
    left = [row for row in dependents if int(row[0]) < int(head[0])]
    right = [row for row in dependents if int(row[0]) > int(head[0])][::-1]
    form = head[1].replace("(", "-LRB-").replace(")", "-RRB-")
    children = [f"({head[4]} {form})"]
    if not dependents and head[7].partition(":")[0] in BARE:
        return children[0]
    own = CATEGORIES.get(head[3], "X")
    is_clause = own == "VP" or any(row[7] == "cop" for row in dependents)
    height, category = 0, own
    while left or right:
        sides = [side for side in (right, left) if side]
        levels = [level(side[-1][7], own, is_clause, side is left) for side in sides]
        side = sides[levels.index(min(levels))]
        if min(levels)[0] > height:
            children = [f"({category} {' '.join(children)})"]
            height, category = min(levels)
        children.insert(0 if side is left else len(children), phrase(rows, side.pop()))
    return f"({category} {' '.join(children)})"


def main() -> None:
    here = Path(__file__).parent
    for split in ("train", "dev", "test"):
        trees = []
        text = (here.parent / f"sample/en_sample-ud-{split}.conllu").read_text()
        for sentence in text.strip().split("\n\n"):
            rows = [line.split("\t") for line in sentence.splitlines()]
            rows = [row for row in rows if row[0].isdigit()]
            tree = phrase(rows, next(row for row in rows if row[6] == "0"))
            leaves = [leaf.split(")")[0].split()[1] for leaf in tree.split("(") if ")" in leaf]
            # Brackets cannot hold a tree with crossing arcs.
            if [leaf for leaf in leaves if leaf.isalpha()] == [
                r[1] for r in rows if r[1].isalpha()
            ]:
                trees.append(f"(ROOT {tree})\n")
        (here / f"{split}.mrg").write_text("".join(trees))


if __name__ == "__main__":
    main()
