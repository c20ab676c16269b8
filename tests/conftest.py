"""End-to-end tests of the program that $ARCWISE names."""

import functools
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROGRAM = Path(os.environ.get("ARCWISE", ROOT / "build/dev/arcwise")).absolute()

# The Python package is that of the same build, here and in the processes that tests start.
os.environ["PYTHONPATH"] = str(PROGRAM.parent / "python")
sys.path.insert(0, os.environ["PYTHONPATH"])

# No test reads the user's own encoders.
os.environ["HF_HUB_CACHE"] = str(PROGRAM.parent / "tiny-encoders")

# A shell's background job ignores Ctrl-C, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Program:
    def __init__(self, folder):
        self.path = str(PROGRAM)
        self.folder = folder

    def __call__(self, *arguments, status=0, stdin=b"", **options):
        """Runs to the end and checks the exit status. A failure must be one line."""
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            timeout=600,
            **options,
        )
        result.stderr = result.stderr.decode()
        assert result.returncode == status, result.stderr
        if status != 0:
            assert result.stderr.splitlines()[-1].startswith("arcwise: "), result.stderr
        return result

    def start(self, *arguments):
        pipe = subprocess.PIPE
        command = [self.path, *map(str, arguments)]
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=self.folder)

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def scores(self, gold, system):
        """Scores a system's output, given as bytes."""
        return self.json("eval", gold, "-", stdin=system)["rows"][0]


@functools.cache
def list_presets():
    """The program names them all when it refuses one."""
    error = Program(ROOT)("run", "-", "-", "-", "--parser", "none", status=2).stderr
    return error.split("expected one of ")[1].strip().split(", ")


def pytest_generate_tests(metafunc):
    if "each_preset" in metafunc.fixturenames:
        metafunc.parametrize("each_preset", list_presets())


def pytest_itemcollected(item):
    if "treebank" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


@pytest.fixture
def presets():
    """Every FAMILY:PRESET. A test that takes `each_preset` instead runs once for each."""
    return list_presets()


class Splits:
    def __init__(self, folder, name):
        self.folder = folder
        self.train, self.dev, self.test = (
            folder / f"{name}-ud-{split}.conllu" for split in ("train", "dev", "test")
        )


@pytest.fixture
def arcwise(tmp_path):
    return Program(tmp_path)


@pytest.fixture(scope="session")
def sample():
    return Splits(ROOT / "data/sample", "en_sample")


@pytest.fixture(scope="session")
def model(tmp_path_factory, sample):
    """The default parser, trained on the sample."""
    folder = tmp_path_factory.mktemp("model")
    Program(folder)("train", sample.train, "-o", "model", "--epochs", 4)
    return folder / "model"


@pytest.fixture(scope="session")
def phrase_model(tmp_path_factory):
    """The default pipeline, trained on the sample of brackets."""
    folder = tmp_path_factory.mktemp("phrases")
    options = ("--pipeline", "--tokenizer", "english")
    Program(folder)("train", ROOT / "data/phrases/train.mrg", "-o", "model", *options)
    return folder / "model"


@pytest.fixture(scope="session")
def classifier(tmp_path_factory):
    """The default classifier, trained on the genres of the sample."""
    folder = tmp_path_factory.mktemp("classifier")
    Program(folder)("train", ROOT / "data/genres/train.csv", "-o", "model")
    return folder / "model"


@pytest.fixture
def treebank():
    """Finds a UD treebank by a name such as en_ewt, or skips the test."""

    def find(name):
        folder = os.environ.get("ARCWISE_TREEBANKS")
        if not folder or not (Path(folder) / name).is_dir():
            pytest.skip(f"no {name} in $ARCWISE_TREEBANKS")
        return Splits(Path(folder).absolute() / name, name)

    return find


@pytest.fixture
def blank():
    """Reads a CoNLL-U file with some columns, numbered from 1, made blank."""

    def read(path, *columns):
        rows = [line.split(b"\t") for line in Path(path).read_bytes().split(b"\n")]
        for row in rows:
            for column in columns:
                if len(row) >= column:
                    row[column - 1] = b"_"
        return b"\n".join(b"\t".join(row) for row in rows)

    return read
