"""Models of every released format version go on giving the same parses.

A fixture is never made again: a new format version adds its own beside the old ones.
"""

import re
import subprocess
from pathlib import Path

import pytest

MODELS = sorted((Path(__file__).parent.parent / "models").glob("*.model"))


def test_each_family_has_a_fixture_of_the_current_version(arcwise, model):
    version = arcwise.json("info", model)["format version"]
    families = re.findall(
        r"\b([a-z]\w+):(?:classic|fast)", arcwise("train", "--help").stdout.decode()
    )
    for family in {*families, "pipeline", "transition-phrases"}:
        assert any(path.name.startswith(f"v{version}-{family}") for path in MODELS)


@pytest.mark.parametrize("path", MODELS, ids=[path.stem for path in MODELS])
def test_a_saved_model_gives_the_same_parse(arcwise, blank, path):
    if (table := path.with_suffix(".csv")).exists():
        rows = [row.rsplit(b",", 2)[0] for row in table.read_bytes().splitlines()]
        assert arcwise("classify", "-m", path, stdin=b"\n".join(rows)).stdout == table.read_bytes()
        return
    if (trees := path.with_suffix(".mrg")).exists():
        assert arcwise("parse", "-m", path, trees).stdout == trees.read_bytes()
        return
    expected = path.with_suffix(".conllu").read_bytes()
    if "pipeline" in path.name:
        lines = [line[9:] for line in expected.splitlines() if line.startswith(b"# text = ")]
        parsed = arcwise("parse", "-m", path, "--text", stdin=b" ".join(lines) + b"\n")
    else:
        parsed = arcwise("parse", "-m", path, stdin=blank(path.with_suffix(".conllu"), 7, 8))
    assert parsed.stdout == expected


def test_the_built_in_model_of_version_1_still_opens(arcwise, tmp_path):
    folder = MODELS[0].parent
    old = subprocess.run(
        ["git", "show", "31ba4d1:data/english/english.model"], cwd=folder, capture_output=True
    )
    if old.returncode != 0:
        pytest.skip("the clone lacks that commit")
    (tmp_path / "old").write_bytes(old.stdout)
    parsed = arcwise("parse", "-m", "old", "--text", folder.parent / "inputs/text/web.txt")
    assert parsed.stdout == (folder / "v1-english.conllu").read_bytes()
    text = b"He works for Acme Inc. The firm is small."
    assert arcwise("parse", "-m", "old", "--text", stdin=text).stdout.count(b"# text") == 2


def test_a_parser_of_version_1_keeps_its_trees_in_a_new_pipeline(arcwise, sample):
    old = MODELS[0].with_name("v1-transition-accurate.model")
    arcwise("train", sample.train, "--from", old, "--pipeline", "-o", "new")
    assert len({arcwise("parse", "-m", path, sample.dev).stdout for path in (old, "new")}) == 1
