from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture
def odd(tmp_path):
    """The odd words as tags, labels and comments too, and a wrong parse with an odd name."""
    source = Path(__file__).parent.parent / "inputs/kept/odd-words.conllu"
    files = SimpleNamespace(gold="gold", system='=<img src=x>,"{{data}}"&\x1b', words=[])
    gold, system = "", ""
    for block in source.read_text().strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        gold += f"# sent_id = </script><!--{rows[0][1]}\n# note = {rows[0][1]}\n"
        for number, form, *_, head, _, _, _ in rows:
            files.words.append(form)
            gold += f"{number}\t{form}\t_\t{form}\t_\t_\t{head}\t{form}\t_\t_\n"
            system += f"{number}\t{form}\t_\t_\t_\t_\t{int(number) - 1}\t{rows[0][1]}x\t_\t_\n"
        gold, system = gold + "\n", system + "\n"
    (tmp_path / files.gold).write_text(gold)
    (tmp_path / files.system).write_text(system)
    return files
