"""The man page and the completions, in the programs that read them."""

import re
import subprocess

import pytest


@pytest.fixture
def commands(arcwise):
    """The long options of each command, as its help lists them."""
    names = re.findall(r"^  (\w+)  ", arcwise("--help").stdout.decode(), re.MULTILINE)
    helps = {name: arcwise(name, "--help").stdout.decode() for name in names}
    return {
        name: set(re.findall(r"^  (?:-\w \[ )?(--[\w-]+)", text, re.MULTILINE))
        for name, text in helps.items()
    }


def test_the_man_page_has_every_option(arcwise, commands):
    page = arcwise("--man").stdout
    shown = subprocess.run(["mandoc", "-Tascii", "-Werror"], input=page, capture_output=True)
    assert (shown.returncode, shown.stderr) == (0, b"")
    sections = re.split(r"^ARCWISE (\w+)$", re.sub(".\b", "", shown.stdout.decode()), flags=re.M)
    found = dict(zip(sections[1::2], sections[2::2], strict=True))
    assert "--model" in commands["parse"]
    for name, options in commands.items():
        assert options <= set(found[name.upper()].split())


# Each prints the completions of the line $1, with the script in the present folder.
SHELLS = {
    "bash": """source _arcwise; COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDBREAKS=' '
               _arcwise; printf '%s\\n' "${COMPREPLY[@]}" """,
    "fish": "source _arcwise; complete --do-complete $argv[2] | cut -f 1",
    # Zsh completes only on a terminal, so this types a tab into one.
    "zsh": r"""zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D'
        zpty -w shell 'compadd() { local -a m; [[ $* == *-[ADO]\ * ]] || builtin compadd -A m "$@"
          print -l -- $m >>found; builtin compadd "$@" }; comppostfuncs=(exit)'
        zpty -wn shell "$1"$'\t'; while zpty -r shell line; do :; done; cat found; rm found""",
}


@pytest.mark.parametrize("shell", SHELLS)
def test_completion(arcwise, commands, shell, tmp_path):
    (tmp_path / "_arcwise").write_bytes(arcwise("--completion", shell).stdout)

    def complete(line):
        command = [shell, "-c", SHELLS[shell], "name", f"arcwise {line}"]
        return set(subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60).split())

    assert complete("") == set(commands)
    assert complete("parse --") == commands["parse"]
    assert complete("train in --") == commands["train"]
    assert complete("parse --format ") == {"brackets", "conllu", "csv", "jsonl"}
    assert complete("train -p graph:") == {"graph:classic", "graph:fast", "graph:accurate"}


def test_an_unknown_shell(arcwise):
    assert "bash, zsh, fish" in arcwise("--completion", "csh", status=2).stderr
