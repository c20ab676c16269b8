"""Files as people bring them give the right result or a clear error."""

import bz2
import csv
import gzip
import io
import json
import lzma
import re
import subprocess
import unicodedata
import zlib
from pathlib import Path

import pytest

INPUTS = Path(__file__).parent.parent / "inputs"
CLEAN = INPUTS / "clean.conllu"


def each_file(folder):
    paths = sorted((INPUTS / folder).iterdir())
    return pytest.mark.parametrize("path", paths, ids=[path.name for path in paths])


@each_file("same")
def test_the_same_sentences_saved_another_way(arcwise, path):
    assert arcwise.json("eval", CLEAN, path)["rows"][0]["las"] == 100
    arcwise("train", path, "-o", "model")
    parsed = arcwise("parse", "-m", "model", stdin=path.read_bytes()).stdout
    assert b"\r" not in parsed
    assert arcwise.scores(CLEAN, parsed)["las"] == 100
    assert arcwise.scores(CLEAN, arcwise("run", path, path, "-").stdout)["las"] == 100
    table = arcwise.json("compare", "--train", path, "--test", path, "--parser", "graph")
    assert table["rows"][0]["las"] == 100
    assert arcwise.json("bench", path, "-m", "model")["rows"][0]["words_per_second"] > 0


@each_file("kept")
def test_all_but_the_tree_is_kept(arcwise, blank, tmp_path, path):
    arcwise("train", path, "-o", "model")
    arcwise("parse", path, "-m", "model", "-o", "parsed")
    without_empty_nodes = re.sub(rb"(?m)^\d+\.\d.*\n", b"", blank(path, 7, 8, 9))
    assert blank(tmp_path / "parsed", 7, 8, 9) == without_empty_nodes
    assert arcwise.json("eval", path, path)["rows"][0]["las"] == 100


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("cycle.conllu", "found a cycle"),
        ("head-out-of-range.conllu", "out of range"),
        ("latin1.conllu", ":2: found bytes that are not UTF-8 text"),
        ("no-heads.conllu", ":3: found no head"),
        ("plain-text.txt", "plain text"),
        ("short-row.conllu", ":14: found 3 columns"),
        ("skipped-id.conllu", "found ID"),
        ("truncated.conllu.gz", "truncated"),
    ],
)
def test_bad_files_are_refused(arcwise, tmp_path, name, message):
    path = INPUTS / "refused" / name
    error = arcwise("train", path, "-o", "model", status=1).stderr
    assert name in error
    assert message in error
    assert not list(tmp_path.iterdir())
    assert name in arcwise("eval", CLEAN, path, status=1).stderr


@pytest.mark.parametrize("name", ["cycle", "head-out-of-range", "no-heads"])
def test_parse_ignores_heads(arcwise, name):
    arcwise("train", CLEAN, "-o", "model")
    parsed = arcwise("parse", "-m", "model", INPUTS / f"refused/{name}.conllu").stdout
    assert arcwise.scores(CLEAN, parsed)["las"] == 100


def test_an_encoding_can_be_named(arcwise, model):
    parsed = arcwise("parse", "-m", model, INPUTS / "refused/latin1.conllu", "--encoding", "latin1")
    assert parsed.stdout == arcwise("parse", "-m", model, CLEAN).stdout
    assert "klingon" in arcwise("parse", "-m", model, "--encoding", "klingon", status=2).stderr


@pytest.mark.parametrize("suffix", ["gz", "xz", "zst"])
def test_compression(arcwise, model, sample, tmp_path, suffix):
    plain = arcwise("parse", "-m", model, sample.train).stdout
    path = tmp_path / f"résultat final.conllu.{suffix}"
    arcwise("parse", "-m", model, sample.train, "-o", path)
    packed = path.read_bytes()
    unpack = {
        "gz": gzip.decompress,
        "xz": lzma.decompress,
        "zst": lambda data: subprocess.check_output(["zstd", "-d"], input=data),
    }[suffix]
    assert unpack(packed) == plain
    assert arcwise("parse", "-m", model, stdin=packed + packed).stdout == plain + plain
    for size in (20, len(packed) // 2, len(packed) - 3):
        assert "truncated" in arcwise("parse", "-m", model, stdin=packed[:size], status=1).stderr


def test_many_files_keep_their_order_on_any_number_of_threads(arcwise, model, sample):
    paths = [sample.train, INPUTS / "same/no-final-newline.conllu", sample.dev]
    expected = b"".join(arcwise("parse", "-m", model, path).stdout for path in paths) * 5
    for threads in (1, 2, 7):
        assert arcwise("parse", "-m", model, *paths * 5, "--threads", threads).stdout == expected


def test_empty_input_gives_empty_output(arcwise, model):
    assert arcwise("parse", "-m", model).stdout == b""
    assert "no sentences" in arcwise("train", "-o", "model", status=1).stderr


def test_skipping_invalid_sentences(arcwise, model):
    path = INPUTS / "refused/short-row.conllu"
    result = arcwise("parse", "-m", model, path, "--skip-invalid")
    assert result.stdout.split(b"\n\n")[1] == path.read_bytes().split(b"\n\n")[1]
    assert "short-row.conllu:14" in result.stderr
    assert "1 invalid sentence passed through" in result.stderr

    log = arcwise(
        "train", path, INPUTS / "refused/cycle.conllu", "--skip-invalid", "-o", "m"
    ).stderr
    assert "2 invalid sentences left out" in log
    assert "on 2 sentences" in log


def test_input_without_the_right_tags_is_refused(arcwise, model, sample, blank):
    untagged, penn_only = blank(sample.test, 4, 5), blank(sample.test, 4)
    assert "no tags" in arcwise("parse", "-m", model, stdin=untagged, status=1).stderr
    assert "another tag set" in arcwise("parse", "-m", model, stdin=penn_only, status=1).stderr
    arcwise("train", sample.train, "-o", "classic", "--parser", "graph:classic")
    without_xpos = blank(sample.test, 5)
    assert "XPOS" in arcwise("parse", "-m", "classic", stdin=without_xpos, status=1).stderr


def test_eval_shows_where_files_part(arcwise):
    text = CLEAN.read_bytes()
    error = arcwise("eval", CLEAN, stdin=text.replace(b"gate", b"door"), status=1).stderr
    assert ":14" in error
    assert "door" in error
    first = text.split(b"\n\n")[0] + b"\n\n"
    assert "end of" in arcwise("eval", CLEAN, stdin=first, status=1).stderr
    assert "end of" in arcwise("eval", CLEAN, stdin=text + first, status=1).stderr


def test_a_sentence_of_5000_words_gets_a_tree(arcwise, each_preset):
    arcwise("train", CLEAN, "-o", "model", "--parser", each_preset, "--epochs", 1)
    rows = [line.split("\t", 1)[1] for line in CLEAN.read_text().splitlines() if "\t" in line]
    text = "".join(f"{i + 1}\t{rows[i % len(rows)]}\n" for i in range(5000))
    arcwise("parse", "-m", "model", "-o", "parsed", stdin=text.encode())
    assert "5000 words in 1 sentences" in arcwise.json("eval", "parsed", "parsed")["scored"]


@pytest.mark.parametrize(
    "pack",
    [
        lambda data: gzip.compress(data, compresslevel=0),
        gzip.compress,
        bz2.compress,
        lzma.compress,
        lambda data: subprocess.check_output(["zstd"], input=data),
    ],
    ids=["stored gzip", "gzip", "bzip2", "xz", "zstd"],
)
def test_a_changed_bit_in_an_archive_is_an_error(arcwise, model, sample, tmp_path, pack):
    packed = pack(sample.train.read_bytes())
    output = tmp_path / "out.conllu"
    for place in (len(packed) // 3, len(packed) // 2, len(packed) - 6):
        damaged = packed[:place] + bytes([packed[place] ^ 2]) + packed[place + 1 :]
        arcwise("parse", "-m", model, "-o", output, stdin=damaged, status=1)
        assert not output.exists()


def test_gzip_may_be_padded_but_nothing_after_it_is_dropped(arcwise, model, sample):
    text = sample.train.read_bytes()
    packed = gzip.compress(text)
    plain = arcwise("parse", "-m", model, stdin=text).stdout
    assert arcwise("parse", "-m", model, stdin=packed + bytes(300_000)).stdout == plain
    assert "damaged" in arcwise("parse", "-m", model, stdin=packed + text, status=1).stderr


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_spreadsheets_quotation_marks_are_undone(arcwise, model, quoting):
    rows = [['# text = "Hi", 1,000']]
    for number, form in enumerate(['"', "Hi", '"', ",", '"1,000"'], 1):
        rows.append([str(number), form, "_", "X", *"______"])
    rows = [*rows, [], *rows]
    clean = "".join("\t".join(row) + "\n" for row in rows).encode()
    saved = io.StringIO()
    for row in rows:
        if row:
            csv.writer(saved, csv.excel_tab, quoting=quoting, lineterminator="").writerow(row)
        saved.write("\t" * (10 - max(len(row), 1)) + "\r\n")
    expected = arcwise("parse", "-m", model, stdin=clean).stdout
    assert b'\t"1,000"\t' in expected
    assert arcwise("parse", "-m", model, stdin=saved.getvalue().encode()).stdout == expected


def test_empty_cells_alone_do_not_make_a_spreadsheet(arcwise, model):
    row = b'1\t"Hi"\t_\tINTJ\tUH\t\t\t\t\t\n\n'
    assert b'\t"Hi"\t' in arcwise("parse", "-m", model, stdin=row).stdout


def test_json_lines_keep_a_line_for_an_invalid_sentence(arcwise, model):
    good, bad = b"1\tHi\t_\tINTJ\t_\t_\t_\t_\t_\t_\n\n", b"1\tcaf\xe9\n\n"
    options = ("--skip-invalid", "--format", "jsonl")
    lines = arcwise("parse", "-m", model, *options, stdin=good + bad + good).stdout.splitlines()
    assert [json.loads(line).get("invalid") for line in lines] == [None, "1\tcaf\ufffd", None]


def test_canonically_equal_text_is_read_alike_and_kept(arcwise, sample):
    def accented(text, form):
        spelled = re.sub(r"(?<=\w)[ae](?=\w)", lambda m: "áé"[m[0] == "e"], text)
        return unicodedata.normalize(form, spelled)

    def treebank(form):
        pattern = r"^(# text = |[\d-]+\t)([^\t\n]*(\t[^\t\n]*)?)"
        text = sample.train.read_text()
        return re.sub(pattern, lambda m: m[1] + accented(m[2], form), text, flags=re.M).encode()

    models = [
        arcwise("train", "-o", "-", "--pipeline", "--epochs", 2, stdin=treebank(form)).stdout
        for form in ("NFC", "NFD")
    ]
    assert models[0] == models[1]
    (arcwise.folder / "model").write_bytes(models[0])
    text = " ".join(re.findall("# text = (.*)", sample.test.read_text()))
    for options, read in (([], treebank), (["--text"], lambda form: accented(text, form).encode())):
        nfc, nfd = (
            arcwise("parse", "-m", "model", *options, stdin=read(form)).stdout.decode()
            for form in ("NFC", "NFD")
        )
        assert unicodedata.normalize("NFC", nfd) == nfc
        assert not any("é" in line.split("\t")[1] for line in nfd.splitlines() if "\t" in line)


@pytest.mark.parametrize("parser", ["transition", "graph", "neural:accurate,hidden=16"])
def test_the_order_of_feats_changes_no_tree(arcwise, sample, parser):
    def reverse(text):
        return re.sub(
            rb"\w+=[\w,]+(\|\w+=[\w,]+)+", lambda m: b"|".join(m[0].split(b"|")[::-1]), text
        )

    arcwise("train", sample.train, "-o", "model", "-p", parser, "--epochs", 2)
    usual = arcwise("parse", "-m", "model", "--confidence", sample.test).stdout
    other = arcwise("parse", "-m", "model", "--confidence", stdin=reverse(sample.test.read_bytes()))
    assert other.stdout != usual
    assert [reverse(line.rpartition(b"\t")[0]) for line in other.stdout.splitlines()] == [
        line.rpartition(b"\t")[0] for line in usual.splitlines()
    ]


def test_nothing_of_an_old_tree_survives(arcwise, model, sample):
    gold = INPUTS / "kept/multiword-and-empty-nodes.conllu"
    rows = [line.split(b"\t") for line in arcwise("parse", "-m", model, gold).stdout.splitlines()]
    assert {row[8] for row in rows if len(row) == 10} == {b"_"}
    assert not any(b"." in row[0] for row in rows if len(row) == 10)
    weighed = arcwise("parse", "-m", model, sample.dev, "--confidence").stdout
    again = arcwise("parse", "-m", model, stdin=weighed).stdout
    assert again == arcwise("parse", "-m", model, sample.dev).stdout


def test_decimal_ids_are_refused_by_their_cause(arcwise, model):
    error = arcwise("parse", "-m", model, INPUTS / "faults/decimal-ids.conllu", status=1).stderr
    assert 'decimal-ids.conllu:3: found ID "1.0"' in error


def test_files_of_different_layouts_give_one_that_can_be_read(arcwise, tmp_path):
    paths = [INPUTS / "same" / name for name in ("eight-columns.conll", "crlf.conllu")]
    arcwise("train", CLEAN, "-o", "model")
    (tmp_path / "gold").write_bytes(CLEAN.read_bytes() * 3)
    assert (
        arcwise.scores("gold", arcwise("parse", "-m", "model", *paths, CLEAN).stdout)["las"] == 100
    )


def test_a_column_that_the_other_files_lack_is_not_dropped(arcwise, model):
    paths = (CLEAN, INPUTS / "same/conllu-plus.conllup")
    assert "MY:NOTE" in arcwise("parse", "-m", model, *paths, status=1).stderr


def test_labels_get_a_column_if_they_lack_one(arcwise, model):
    text = b"# global.columns = ID FORM UPOS HEAD\n1\tGo\tVERB\t_\n"
    assert arcwise("parse", "-m", model, stdin=text).stdout.endswith(b"\t0\troot\n\n")


def test_the_hinted_encoding_reads_a_windows_file(arcwise):
    command = ("parse", "--text", INPUTS / "faults/windows-1252.txt")
    hint = re.search(r"--encoding ([\w-]+)", arcwise(*command, status=1).stderr)[1]
    assert hint == "windows-1252"
    for encoding in (hint, "latin1"):
        assert "€5 – “too much”" in arcwise(*command, "--encoding", encoding).stdout.decode()


def test_zstd_with_a_long_window(arcwise, model, sample):
    packed = subprocess.check_output(["zstd", "--long=31"], input=sample.dev.read_bytes())
    expected = arcwise("parse", "-m", model, sample.dev).stdout
    assert arcwise("parse", "-m", model, stdin=packed).stdout == expected


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("suffix", ["gz", "xz", "zst"])
def test_a_large_output_is_one_compressed_stream(arcwise, model, sample, tmp_path, suffix, threads):
    (tmp_path / "many").write_bytes(sample.train.read_bytes() * 30)
    plain = arcwise("parse", "-m", model, "many").stdout
    arcwise("parse", "-m", model, "many", "-o", f"out.{suffix}", "--threads", threads)
    first_stream = {
        "gz": lambda data: zlib.decompress(data, wbits=31),
        "xz": lzma.LZMADecompressor().decompress,
        "zst": lambda data: subprocess.check_output(["zstd", "-d"], input=data),
    }[suffix]
    assert len(plain) > 3 << 20
    assert first_stream((tmp_path / f"out.{suffix}").read_bytes()) == plain


def test_tagged_words_may_start_with_a_number_and_become_conllu(arcwise):
    parsed = arcwise("parse", "--format", "conllu", stdin=b"1990\tCD\nended\tVBD\n\n").stdout
    rows = [line.split(b"\t") for line in parsed.splitlines() if line]
    assert [(row[:2], len(row)) for row in rows] == [([b"1", b"1990"], 10), ([b"2", b"ended"], 10)]


def test_conllu_plus_keeps_its_columns_as_conllu(arcwise):
    parse = ("parse", Path(__file__).parent.parent / "inputs/same/conllu-plus.conllup")
    assert arcwise(*parse, "--format", "conllu").stdout == arcwise(*parse).stdout


def test_text_that_starts_as_zstd_does_is_text(arcwise):
    parsed = arcwise("parse", "--text", "--encoding", "latin1", stdin="(µg) is".encode("latin1"))
    assert "# text = (µg) is" in parsed.stdout.decode()


@pytest.mark.parametrize("mode", ["--text", "--lines"])
def test_plain_text_may_have_carriage_returns_alone(arcwise, mode):
    text = b"The dog barks\rat cats\r\rThe cat sleeps"
    assert (
        arcwise("parse", mode, stdin=text).stdout
        == arcwise("parse", mode, stdin=text.replace(b"\r", b"\n")).stdout
    )


def test_the_name_of_an_output_counts_in_any_case_and_compression(arcwise, tmp_path):
    arcwise("parse", "--text", "-o", "WORDS.CSV.bz2", stdin=b"It rains.")
    table = arcwise("parse", "--text", "--format", "csv", stdin=b"It rains.").stdout
    assert bz2.decompress((tmp_path / "WORDS.CSV.bz2").read_bytes()) == table
