"""The package among threads, signals and other processes."""

import signal
import subprocess
import sys
import threading
import time

import pytest

arcwise = pytest.importorskip("arcwise")

START = """
import arcwise, itertools, multiprocessing, sys
model = arcwise.load()
text = "The monster ate the children.\\n"
"""


def run(script):
    return subprocess.run([sys.executable, "-c", START + script], capture_output=True, timeout=120)


def test_other_threads_run_during_a_parse(english):
    interval = sys.getswitchinterval()
    parsed = []
    thread = threading.Thread(target=lambda: parsed.append(english.parse("It rains.\n" * 50000)))
    # A thread now keeps the GIL until it lets go.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        assert not parsed
    finally:
        sys.setswitchinterval(interval)
    thread.join()
    assert len(parsed[0]) == 50000


# Each of these would go on for far longer than the test waits.
@pytest.mark.parametrize(
    "work",
    [
        "for _ in model.pipe(itertools.repeat(text)): pass",
        "arcwise.train(sys.argv[1], 'out', epochs=100000, checkpoint_every=1000)",
        "model.parse_files(['text'] * 100000, 'out', mode='text')",
    ],
)
def test_ctrl_c(work, sample, tmp_path):
    (tmp_path / "text").write_text("The monster ate the children.\n" * 10000)
    script = f"""{START}
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print(flush=True)
    {work}
except KeyboardInterrupt:
    print(len(model.parse(text)))
"""
    command = [sys.executable, "-c", script, sample.train]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path) as process:
        try:
            process.stdout.readline()
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[0] == b"1\n"
        finally:
            process.kill()
    assert [file.name for file in tmp_path.iterdir()] == ["text"]


def test_a_forked_process_parses():
    result = run("""
def count(times):
    return len(model.parse(text * times)) + len(list(model.pipe([text] * times)))
count(3000)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(count, [2000, 3000]))
""")
    assert result.stdout == b"[4000, 6000]\n", result.stderr


def test_a_program_may_end_while_a_pipe_works():
    result = run("documents = model.pipe(itertools.repeat(text)); word = next(documents)[0][0]")
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_package_has_the_command(command):
    def run_module(*words):
        return subprocess.run(
            [sys.executable, "-m", "arcwise", *words], input=b"It rains.", capture_output=True
        )

    assert (
        run_module("parse", "--text").stdout
        == command("parse", "--text", stdin=b"It rains.").stdout
    )
    assert run_module("--version").stdout.decode() == f"arcwise {arcwise.__version__}\n"
    assert run_module("parse", "--nothing").returncode == 2


def test_a_child_parses_whatever_its_parent_was_doing():
    result = run("""
import os, threading
def parse_for_ever():
    while True: model.parse(text * 3000)
threading.Thread(target=parse_for_ever, daemon=True).start()
for _ in range(10):
    documents = model.pipe([text] * 20000)
    next(documents)
    if os.fork() == 0:
        os._exit(len(model.parse(text * 3000)) + len(list(documents)) != 22999)
    assert os.wait()[1] == 0
""")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    "work", ["model.parse(text)", "model.parse(text * 5000)", "arcwise.load()"]
)
def test_a_program_may_end_while_a_daemon_thread_parses(work):
    result = run(f"""
import threading, time
def work():
    while True: {work}
for _ in range(3): threading.Thread(target=work, daemon=True).start()
time.sleep(0.2)
""")
    assert (result.returncode, result.stderr) == (0, b"")
