"""Usage: run_nltk.py GRAMMAR SENTENCES. Prints 1 for each line that has a parse, or else 0."""

import sys
from pathlib import Path

import nltk

grammar = nltk.CFG.fromstring(Path(sys.argv[1]).read_text(encoding="latin-1"))
parser = nltk.parse.chart.LeftCornerChartParser(grammar)
for line in Path(sys.argv[2]).read_text(encoding="latin-1").splitlines():
    words = line.split()
    try:
        chart = parser.chart_parse(words)
    except ValueError:  # An unknown word.
        print(0)
        continue
    wholes = chart.select(start=0, end=len(words), lhs=grammar.start(), is_complete=True)
    print(int(next(wholes, None) is not None))
