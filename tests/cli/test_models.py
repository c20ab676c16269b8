"""Models of every released format version go on giving the same parses.

A fixture is never made again: a new format version adds its own beside the old ones.
"""

from pathlib import Path

import pytest

MODELS = sorted((Path(__file__).parent.parent / "models").glob("*.model"))


def test_each_family_has_a_fixture_of_the_current_version(arcwise, model, presets):
    version = arcwise.json("info", model)["format version"]
    for family in {preset.split(":")[0] for preset in presets} | {"pipeline"}:
        assert any(path.name.startswith(f"v{version}-{family}") for path in MODELS)


@pytest.mark.parametrize("path", MODELS, ids=[path.stem for path in MODELS])
def test_a_saved_model_gives_the_same_parse(arcwise, blank, path):
    expected = path.with_suffix(".conllu").read_bytes()
    if "pipeline" in path.name:
        lines = [line[9:] for line in expected.splitlines() if line.startswith(b"# text = ")]
        parsed = arcwise("parse", "-m", path, "--text", stdin=b" ".join(lines) + b"\n")
    else:
        parsed = arcwise("parse", "-m", path, stdin=blank(path.with_suffix(".conllu"), 7, 8))
    assert parsed.stdout == expected
