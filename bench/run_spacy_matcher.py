"""Counts the verbs' pairs of a subject and an object in CoNLL-U, with spaCy's DependencyMatcher."""

import sys
from pathlib import Path

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab


def main() -> None:
    vocabulary = Vocab()
    matcher = DependencyMatcher(vocabulary)
    dependents = [
        {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": label, "RIGHT_ATTRS": {"DEP": label}}
        for label in ("nsubj", "obj")
    ]
    matcher.add("clause", [[{"RIGHT_ID": "verb", "RIGHT_ATTRS": {"POS": "VERB"}}, *dependents]])
    count = 0
    for block in Path(sys.argv[1]).read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]
        sentence = Doc(
            vocabulary,
            words=[row[1] for row in rows],
            pos=[row[3] for row in rows],
            heads=[(int(row[6]) or int(row[0])) - 1 for row in rows],
            deps=[row[7] for row in rows],
        )
        count += len(matcher(sentence))
    print(count)


if __name__ == "__main__":
    main()
