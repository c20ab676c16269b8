"""Files appear whole or not at all, and damaged models are told apart."""

import os
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest


def test_an_input_is_never_the_output(arcwise, model, sample, tmp_path):
    gold = tmp_path / "gold"
    gold.write_bytes(sample.dev.read_bytes())
    (tmp_path / "link").symlink_to(gold)
    arcwise("parse", "-m", model, gold, "-o", "link", status=1)
    arcwise("train", sample.train, "--dev", gold, "-o", "./gold", status=1)
    arcwise("run", sample.train, gold, gold, status=1)
    with gold.open("ab") as appended:
        arcwise("parse", "-m", model, gold, status=1, stdout=appended)
    assert gold.read_bytes() == sample.dev.read_bytes()


def test_train_overwrites_models_but_not_treebanks(arcwise, sample, tmp_path):
    (tmp_path / "gold").write_bytes(sample.dev.read_bytes())
    assert "not a model" in arcwise("train", "-o", "gold", sample.test, status=1).stderr
    for seed in (1, 2):
        arcwise("train", sample.test, "-o", "model", "--seed", seed)
    assert "seed=2" in arcwise.json("info", "model")["parser"]


def test_a_failure_leaves_the_old_file(arcwise, model, sample, tmp_path):
    old = tmp_path / "out"
    old.write_text("old")
    arcwise("parse", "-m", model, "-o", old, stdin=sample.train.read_bytes() + b"1\tx\n", status=1)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    arcwise("parse", "-m", model, sample.train, "-o", old, status=1, preexec_fn=limit_file_size)
    assert old.read_text() == "old"
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_leaves_the_old_file(arcwise, model, sample, tmp_path, stop):
    old = tmp_path / "out"
    old.write_text("old")
    with arcwise.start("parse", "-m", model, "-o", old) as process:
        process.stdin.write(sample.train.read_bytes() * 5)
        process.stdin.flush()
        process.send_signal(stop)
        assert process.wait() == -stop
    assert old.read_text() == "old"


def test_a_full_disk_is_an_error(arcwise, model, sample):
    error = arcwise("parse", "-m", model, sample.dev, "-o", "/dev/full", status=1).stderr
    assert "No space left" in error
    with open("/dev/full", "wb") as full:
        arcwise("eval", sample.dev, sample.dev, status=1, stdout=full)


def test_links_devices_and_pipes_are_outputs(arcwise, model, sample, tmp_path):
    expected = arcwise("parse", "-m", model, sample.dev).stdout
    (tmp_path / "link").symlink_to("target")
    (tmp_path / "target").touch(0o600)
    arcwise("parse", "-m", model, sample.dev, "-o", "link")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "target").read_bytes() == expected
    assert (tmp_path / "target").stat().st_mode & 0o777 == 0o600

    assert arcwise("parse", "-m", model, sample.dev, "-o", "/dev/stdout").stdout == expected
    os.mkfifo(tmp_path / "pipe")
    with arcwise.start("parse", "-m", model, sample.dev, "-o", "pipe"):
        assert (tmp_path / "pipe").read_bytes() == expected


def test_a_closed_pipe_ends_quietly(arcwise, model, sample):
    with arcwise.start("parse", "-m", model, *[sample.train] * 5) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_an_open_pipe_is_answered_at_once(arcwise, model):
    with arcwise.start("parse", "-m", model) as process:
        for _ in range(3):
            process.stdin.write(b"1\tYes\tyes\tINTJ\tUH\t_\t_\t_\t_\t_\n\n")
            process.stdin.flush()
            assert b"\t0\troot\t" in process.stdout.readline()
            assert process.stdout.readline() == b"\n"


def test_a_bad_output_path_is_found_before_training(arcwise, sample):
    error = arcwise("train", sample.train, "-o", "no/such/folder", status=1).stderr
    assert error == "arcwise: no/such/folder: cannot write: No such file or directory\n"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "not an Arcwise model"),
        (lambda data: b"# text = a treebank\n" * 9, "not an Arcwise model"),
        (lambda data: data[:12], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:], "corrupted"),
        (lambda data: data + b"\n", "corrupted"),
        (lambda data: data[:8] + b"\x63" + data[9:], "too new"),
    ],
)
def test_damaged_models_are_told_apart(arcwise, model, tmp_path, damage, message):
    assert "No such file" in arcwise("info", "damaged", status=1).stderr
    (tmp_path / "damaged").write_bytes(damage(model.read_bytes()))
    assert message in arcwise("parse", "-m", "damaged", status=1).stderr


def test_a_killed_run_resumes_to_the_same_model(arcwise, sample, tmp_path):
    command = ["train", sample.train, "--parser", "neural:accurate,epochs=6,hidden=32"]
    arcwise(*command, "-o", "unbroken")
    with arcwise.start(*command, "-o", "model", "--checkpoint-every", 0) as process:
        while not process.stderr.readline().startswith(b"epoch 2/"):
            assert process.poll() is None
        process.kill()
    assert "resuming" in arcwise(*command, "-o", "model", "--resume").stderr
    assert (tmp_path / "model").read_bytes() == (tmp_path / "unbroken").read_bytes()


def test_compare_never_overwrites_the_file_of_a_setting(arcwise, sample, tmp_path):
    (tmp_path / "mine.txt").write_text("s0.upos\n")
    options = ["-p", "transition:classic", "--features", "mine.txt", "-o", "mine.txt"]
    arcwise("compare", sample.folder, *options, status=1)
    assert (tmp_path / "mine.txt").read_text() == "s0.upos\n"


def test_compare_checks_the_place_of_a_model_before_training(arcwise, sample, tmp_path):
    (tmp_path / "kept/transition-fast.model").mkdir(parents=True)
    error = arcwise("compare", sample.folder, "-p", "transition", "--keep", "kept", status=1).stderr
    assert len(error.splitlines()) == 1


def test_zstd_output_has_a_checksum(arcwise, model, sample, tmp_path):
    arcwise("parse", "-m", model, sample.dev, "-o", "out.zst")
    assert b"XXH64" in subprocess.check_output(["zstd", "--list", tmp_path / "out.zst"])


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_replaced_file_keeps_its_owner(arcwise, model, sample, tmp_path):
    old = tmp_path / "out"
    old.touch()
    os.chown(old, 1234, 5678)
    arcwise("parse", "-m", model, sample.dev, "-o", old)
    assert (old.stat().st_uid, old.stat().st_gid) == (1234, 5678)


def test_pipes_that_do_not_block(arcwise, model, sample):
    (stdin, feed), (drain, stdout) = os.pipe(), os.pipe()
    os.set_blocking(stdin, False)
    os.set_blocking(stdout, False)
    text = sample.train.read_bytes()
    with subprocess.Popen(
        [arcwise.path, "parse", "-m", model], stdin=stdin, stdout=stdout
    ) as child:
        os.close(stdin)
        os.close(stdout)
        with open(feed, "wb") as writer, open(drain, "rb") as reader, ThreadPoolExecutor() as pool:
            time.sleep(0.3)
            pool.submit(lambda: (writer.write(text), writer.close()))
            time.sleep(0.3)
            assert reader.read() == arcwise("parse", "-m", model, stdin=text).stdout
    assert child.returncode == 0


@pytest.mark.skipif("sanitize" in os.environ.get("ARCWISE", ""), reason="sanitizers map terabytes")
def test_little_address_space_is_enough(arcwise, sample):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (200_000 * 1024,) * 2)

    assert arcwise("--version", preexec_fn=limit).stdout.startswith(b"arcwise")
    options = ("-p", "neural:classic,epochs=1", "--threads", 1024)
    parsed = arcwise("run", sample.dev, sample.dev, "-", *options, preexec_fn=limit).stdout
    assert parsed == arcwise("run", sample.dev, sample.dev, "-", *options).stdout
