"""spaCy as a process: tags and parses each line of a text file, and prints a row for each token."""

import os
import sys

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import spacy  # Its libraries read those variables as they load.


def main(path: str) -> None:
    nlp = spacy.load("en_core_web_sm", exclude=["senter", "attribute_ruler", "lemmatizer", "ner"])
    with open(path, encoding="utf-8") as lines:
        for document in nlp.pipe(line.rstrip("\n") for line in lines):
            rows = (f"{each.text}\t{each.tag_}\t{each.head.i}\t{each.dep_}\n" for each in document)
            print("".join(rows))


if __name__ == "__main__":
    main(sys.argv[1])
