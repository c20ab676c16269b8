"""Runs the examples of the README and the docs. CONTRIBUTING.md gives the convention."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("arcwise")

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(sh|python|cpp)\n(.*?)^```\n(?:\n```output\n(.*?)^```\n)?", re.M | re.S)

# It installs, downloads or benchmarks, or has a placeholder in capitals.
NOT_RUN = re.compile(
    r"\b(scripts/|bench/|sudo |pip |download-treebank)|(?<![\w-])[A-Z]{3,}(?![\w-])"
)
# Quoted text, patterns and comments.
NO_PLACEHOLDERS = re.compile(r"\"[^\"$]*\"|'[{@].*'|#.*")


def examples(page):
    return [
        (language, code, output)
        for language, code, output in BLOCK.findall(page.read_text())
        if language != "sh" or not NOT_RUN.search(NO_PLACEHOLDERS.sub("", code))
    ]


def case_for(page):
    """A page that starts Spark is slow."""
    starts_spark = any("pyspark" in code for _, code, _ in examples(page))
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] if starts_spark else [])


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


@pytest.fixture
def folder(tmp_path, sample, model):
    """Has a small stand-in for each file that the examples take for granted."""
    words = b"The hairy monster ate tasty little children.\n"
    stand_ins = {
        "train.conllu fr-train.conllu": sample.train.read_bytes(),
        "dev.conllu medical.conllu": sample.dev.read_bytes(),
        "test.conllu blind-test.conllu": sample.test.read_bytes(),
        "parsed.conllu ours.conllu theirs.conllu tagged.conllu.gz": sample.test.read_bytes(),
        "en.model fast.model accurate.model": model.read_bytes(),
        "book.txt": words,
        **{
            f"{s}.mrg": (ROOT / f"data/phrases/{s}.mrg").read_bytes()
            for s in ("train", "dev", "test")
        },
        **{
            f"{s}.csv": (ROOT / f"data/genres/{s}.csv").read_bytes()
            for s in ("train", "dev", "test")
        },
        "vectors.vec.gz": (ROOT / "tests/inputs/vectors/fasttext.vec").read_bytes(),
    }
    for names, data in stand_ins.items():
        for name in names.split():
            (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    shutil.copytree(sample.folder, tmp_path / "UD_English-EWT")
    return tmp_path


def command_for(language, code, build, folder):
    if language == "sh":
        return ["bash", "-euo", "pipefail", "-c", code]
    if language == "python":
        return [sys.executable, "-c", code]
    (folder / "example.cc").write_text(code)
    library = next(build.glob("lib*/**/libarcwise.so"))
    flags = ["-std=c++20", "-Wall", "-Werror", f"-I{ROOT}/include", f"-Wl,-rpath,{library.parent}"]
    subprocess.run(["c++", *flags, "example.cc", library, "-o", "example"], cwd=folder, check=True)
    return ["./example"]


@pytest.mark.parametrize("page", [case_for(page) for page in PAGES if examples(page)])
def test_examples(page, folder, arcwise):
    build = Path(arcwise.path).parent
    environment = os.environ | {
        "PATH": f"{build}:{os.environ['PATH']}",
        "PYSPARK_PYTHON": sys.executable,
        "SPARK_LOCAL_IP": "127.0.0.1",
    }
    for language, code, output in examples(page):
        command = command_for(language, code, build, folder)
        result = subprocess.run(
            command, input="", capture_output=True, text=True, cwd=folder, env=environment
        )
        assert result.returncode == 0, f"{code}\n{result.stderr}"
        assert not output or result.stdout.split() == output.split(), code


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"
