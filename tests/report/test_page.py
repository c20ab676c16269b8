"""The HTML report, in headless Chromium."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

# The texts of each drawing that run into each other, or over its edge.
OVERLAPS = """() => [...document.querySelectorAll("svg")].flatMap((svg) => {
  const texts = [...svg.querySelectorAll("text")].filter((text) => text.textContent);
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const frame = svg.getBoundingClientRect();
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const leaves = (a) => a.left < frame.left || a.right > frame.right || a.top < frame.top;
  return texts
    .filter((_, i) => leaves(boxes[i]) || boxes.slice(0, i).some((box) => meet(box, boxes[i])))
    .map((text) => text.textContent);
})"""


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("no chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser, tmp_path):
    """Opens report.html, which must never complain or ask for anything else."""
    page = browser.new_page()
    address = (tmp_path / "report.html").as_uri()
    events = []
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", lambda error: events.append(error.message))
    page.on("request", lambda request: events.append(request.url))

    def go():
        page.goto(address)
        return page

    yield go
    page.close()
    assert events == [address]


def count(page):
    return int(page.inner_text("#count").split()[0])


def test_the_page_of_a_comparison(arcwise, sample, visit):
    parsers = ["-p", "transition", "-p", "graph", "-p", "graph:classic", "--epochs", 2]
    options = ["--sizes", "30,all", "--html", "report.html", "--by", "tag"]
    report = arcwise.json("compare", sample.folder, *parsers, *options)
    page = visit()
    names = [row["system"] for row in report["rows"]]
    assert page.locator("#leaderboard td.text").all_inner_texts() == names
    assert page.locator("#plots svg").count() == 4
    assert page.evaluate(OVERLAPS) == []

    for tab in page.locator("#tabs button").all():
        tab.click()
        assert page.locator("#breakdown tbody tr").count() > 0
    page.click("#tabs >> text=Tag")
    page.click("#metrics >> text=LAS")
    scores = [row["las"] for row in report["tables"]["tag"]["rows"][:3]]
    cells = page.locator("#breakdown tbody tr").first.locator("td").all_inner_texts()
    assert cells[2:] == [f"{scores[0]:.1f}", f"{scores[1]:.1f}", "-"]

    # With the leader alone, the sentences are those that it does not match exactly.
    for button in page.locator("#systems button").all()[1:]:
        button.click()
    sentences = sample.test.read_text().count("# sent_id")
    assert count(page) == round(sentences * (1 - report["rows"][0]["labelled_exact_match"] / 100))
    page.fill("#search", page.locator("article .note").first.inner_text().split()[-1])
    assert count(page) == page.locator("article").count() == 1

    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 400


def test_the_filters_tell_disagreement_from_error(arcwise, sample, tmp_path, visit):
    gold = sample.test.read_text()
    (tmp_path / "one").write_text(gold.replace("\texpl\t", "\tdep\t", 1))
    (tmp_path / "two").write_text((tmp_path / "one").read_text().replace("\tobj\t", "\tdep\t", 1))
    arcwise("eval", sample.test, "one", "two", "--html", "report.html")
    page = visit()
    assert page.locator("article figcaption").all_inner_texts() == ["Gold, one", "two · 1 error"]
    page.select_option("#show", "shared")
    assert page.locator("article figcaption").all_inner_texts() == ["Gold", "one, two · 1 error"]
    page.select_option("#show", "error")
    assert count(page) == 2
    page.click("#breakdown a:text-is('obj')")
    assert count(page) == 1
    page.fill("#length", "1")
    assert count(page) == 0


def test_odd_words_stay_text_on_the_page(arcwise, odd, visit):
    arcwise("eval", odd.gold, odd.system, "--html", "report.html", "--by", "note")
    page = visit()
    page.select_option("#order", "file")
    assert page.locator("article figure:first-child .word").all_text_contents() == odd.words
    assert page.inner_text("#leaderboard td.text") == odd.system[:-1]
    assert page.evaluate(OVERLAPS) == []
    for tab in page.locator("#tabs button").all():
        tab.click()
        assert page.locator("img, #breakdown b").count() == 0
    assert "</text><b>&amp;" in page.inner_text("#breakdown")


def test_the_page_draws_the_arcs_of_an_svg_file(arcwise, odd, visit):
    arcwise("eval", odd.gold, odd.gold, odd.system, "--html", "report.html")
    page = visit()
    page.fill("#search", "times")
    paths = page.locator("article figure:last-child path").all()
    svg = arcwise("draw", odd.system, "--gold", odd.gold, "-s", 1, "--format", "svg").stdout
    wanted = ElementTree.fromstring(svg).iterfind(".//{*}path")
    # The page spaces the words for all its trees at once, and has the gold tags.
    assert [re.sub(r"\d+", "", path.get_attribute("d")) for path in paths] == [
        re.sub(r"\d+", "", path.get("d")) for path in wanted
    ]
