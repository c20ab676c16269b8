"""The packages that scripts/package left in $ARCWISE_PACKAGES, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TREE = "3\tchildren\tchild\tNOUN\tNNS\tNumber=Plur\t2\tobj"

# The libraries that the manylinux standard lets a wheel take from the system.
SYSTEM_LIBRARY = re.compile(r"(ld-linux|lib(c|m|z|dl|rt|pthread|gcc_s|stdc\+\+)\.so)")


@pytest.fixture
def package():
    if not os.environ.get("ARCWISE_PACKAGES"):
        pytest.skip("no $ARCWISE_PACKAGES")
    folder = Path(os.environ["ARCWISE_PACKAGES"]).absolute()
    return lambda pattern: max(folder.glob(pattern), key=os.path.getmtime)


@pytest.fixture
def run(tmp_path, sample, monkeypatch):
    """Runs a command in a folder that has the sample, and gives its output."""
    monkeypatch.delenv("PYTHONPATH")
    # The system's own C++ runtime, although the compiler's may come first in the loader's cache.
    monkeypatch.setenv("LD_LIBRARY_PATH", f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}")
    shutil.copy(sample.train, tmp_path / "train")
    shutil.copy(sample.test, tmp_path / "test")

    def run(*command, stdin="", builds=False):
        environment = os.environ | ({"LD_LIBRARY_PATH": ""} if builds else {})
        result = subprocess.run(
            command, input=stdin, capture_output=True, text=True, cwd=tmp_path, env=environment
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


@pytest.fixture
def prefix(package, run, tmp_path):
    """The files of the .deb, in another place than they were made for."""
    run("dpkg-deb", "--extract", package("*.deb"), "root")
    return tmp_path / "root/usr"


def check_program(run, program):
    assert TREE in run(program, "parse", "--text", stdin="Monsters eat children.")
    for name, tree in (("english-accurate", TREE), ("english-phrases", "(VP (VBP eat)")):
        assert tree in run(program, "parse", "--text", "-m", name, stdin="Monsters eat children.")
    run(program, "train", "train", "-o", "model", "--parser", "neural:classic,epochs=10")
    run(program, "parse", "test", "-m", "model", "-o", "parsed.zst")
    assert json.loads(run(program, "eval", "test", "parsed.zst", "--json"))["rows"][0]["uas"] > 30


def check_credit(folder):
    assert "Natalia Silveira" in (folder / "README.md").read_text()
    assert "Attribution-ShareAlike" in (folder / "LICENSE.txt").read_text()


def check_pip_install(run, folder, source):
    """Returns the folder of the installed packages."""
    run(sys.executable, "-m", "venv", "venv")
    run(folder / "venv/bin/pip", "install", source, builds=True)
    check_program(run, folder / "venv/bin/arcwise")
    script = "import arcwise; print(arcwise.load().parse('Monsters eat children.').to_conllu())"
    assert TREE in run(folder / "venv/bin/python", "-c", script)
    [site] = folder.glob("venv/lib/*/site-packages")
    check_credit(site / "arcwise/share/arcwise")
    assert (site / "arcwise/py.typed").exists()
    return site


def test_the_deb(package, prefix, run, tmp_path):
    (tmp_path / "link").symlink_to(prefix / "bin/arcwise")
    check_program(run, tmp_path / "link")
    check_credit(prefix / "share/arcwise")
    depends = run("dpkg-deb", "--field", package("*.deb"), "Depends")
    assert "libicu" in depends
    for file in (
        "man/man1/arcwise.1*",
        "bash-completion/completions/arcwise",
        "zsh/vendor-completions/_arcwise",
        "fish/vendor_completions.d/arcwise.fish",
        "doc/arcwise/copyright",
    ):
        assert next((prefix / "share").glob(file)).stat().st_size > 0


def test_a_cmake_project(prefix, run, tmp_path):
    shutil.copytree(Path(__file__).parent / "project", tmp_path / "project")
    run(
        "cmake",
        "-S",
        "project",
        "-B",
        "build",
        "-G",
        "Ninja",
        f"-DCMAKE_PREFIX_PATH={prefix}",
        builds=True,
    )
    run("cmake", "--build", "build", builds=True)
    output = run(tmp_path / "build/client", "train", "test", builds=True)
    *_, uas, error = output.splitlines()
    assert TREE in output and float(uas) > 60 and error.startswith("missing: cannot open")


def test_the_wheel(package, run, tmp_path):
    assert (
        int(re.search(r"manylinux_2_(\d+)", package("*.whl").name)[1]) <= 36
    )  # Debian 12's glibc.
    site = check_pip_install(run, tmp_path, package("*.whl"))
    for line in run("ldd", *site.glob("arcwise/_core*.so")).splitlines():
        assert str(site) in line or "vdso" in line or SYSTEM_LIBRARY.search(line), line
    assert list(site.glob("arcwise-*.dist-info/licenses/bundled/libicu*"))


@pytest.mark.usefixtures("package")
def test_pip_builds_from_git(run, tmp_path):
    check_pip_install(run, tmp_path, f"git+file://{ROOT}")


def configure(folder, option):
    command = ["cmake", "-S", ROOT, "-B", folder, "-GNinja", option]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0
    return " ".join(result.stderr.split())


def test_a_missing_library_is_named(tmp_path):
    assert "install libicu-dev" in configure(tmp_path, "-DCMAKE_DISABLE_FIND_PACKAGE_ICU=ON")


def test_an_older_compiler_is_refused(tmp_path):
    if not shutil.which("g++-12"):
        pytest.skip("no g++-12")
    assert "needs GCC 16" in configure(tmp_path, "-DCMAKE_CXX_COMPILER=g++-12")
