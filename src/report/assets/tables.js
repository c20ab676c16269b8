// The leaderboard's bars, and the breakdowns.

const METRICS = data.metrics; // The name of each score, by its key.

// The scores of a smaller group are mostly noise, and are not shaded.
const FEWEST_SHADED = 20;

// Draws each parser's score and interval on one scale, which a baseline would only squash.
function decorateLeaderboard() {
  const [head, ...rows] = document.querySelector("#leaderboard table").rows;
  const headings = [...head.cells].map((cell) => cell.textContent);
  for (const row of rows) {
    row.cells[headings.indexOf(METRICS[data.measure])].classList.add("ranked");
    headings.forEach((heading, i) => row.cells[i].classList.toggle("interval", /CI/.test(heading)));
  }
  const spans = data.leaderboard.map((row, i) =>
    data.baselines[i] ? null : ["_low", "", "_high"].map((end) => row[data.measure + end]),
  );
  const ends = spans.flat().filter(Number.isFinite);
  if (ends.length < 6) return;
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const percent = (score) => (100 * (score - least)) / (most - least || 1);
  const scale = `${METRICS[data.measure]} from ${least.toFixed(1)} to ${most.toFixed(1)}`;
  head.cells[1].after(html("th", { class: "text scale" }, scale));
  rows.forEach((row, i) => {
    const track = html("div", { class: "track" });
    row.cells[1].after(html("td", {}, track));
    if (!Number.isFinite(spans[i]?.[0])) return;
    const [low, score, high] = spans[i].map(percent);
    track.append(
      html("span", { class: "range", style: `left: ${low}%; width: ${high - low}%` }),
      html("span", { class: "score", style: `left: ${score}%` }),
    );
  });
}

function shadeOf(gap) {
  const strength = Math.min(Math.abs(gap) / 12, 1) * 0.42;
  return `background: rgb(${gap > 0 ? "11 107 181" : "226 110 40"} / ${strength})`;
}

// `rows` has one group's row for each system. Shading is against the median, which one very weak
// system does not move.
function scoreCells(rows, metric, unit) {
  const scores = rows.map((row) => row[metric]).filter(Number.isFinite).sort((a, b) => a - b);
  const median = (scores[scores.length >> 1] + scores[(scores.length - 1) >> 1]) / 2;
  return rows.map(({ [metric]: score, [unit]: size }) => {
    if (score === null) return html("td", {}, "-");
    const isBest = score === scores.at(-1) && score > scores[0];
    const style = size >= FEWEST_SHADED ? shadeOf(score - median) : "";
    return html("td", { class: isBest ? "best" : "", style }, score.toFixed(1));
  });
}

function groupCell(section, group) {
  if (section.key !== "relation") return html("td", { class: "text" }, group);
  const link = html("a", { href: "#sentences", title: "Show its errors" }, group);
  link.addEventListener("click", () => showErrorsOf(group));
  return html("td", { class: "text" }, link);
}

// A row for each group, and a column for each system or, if there is just one, for each metric.
function breakdownTable(section, metrics) {
  const count = data.systems.length;
  const names = count > 1 ? data.systems : metrics.map((metric) => METRICS[metric]);
  const breakable = (name) =>
    name.split(/(?<=[:,/_-])|(?=\.\D)/).flatMap((part) => [part, html("wbr")]);
  const head = html(
    "tr", {},
    html("th", { class: "text" }, section.title),
    html("th", {}, section.unitName),
    names.map((name) => html("th", { class: "system" }, breakable(name))),
  );
  const body = html("tbody");
  for (let i = 0; i < section.table.rows.length; i += count) {
    const rows = section.table.rows.slice(i, i + count);
    const size = html("td", {}, rows[0][section.unit].toLocaleString("en"));
    const scores = metrics.flatMap((metric) => scoreCells(rows, metric, section.unit));
    body.append(html("tr", {}, groupCell(section, rows[0].group), size, scores));
  }
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, head), body));
}

function breakdownNote({ table, unit }) {
  const judged = table["precision and recall"];
  const shading =
    "The best of each row is bold. Blue is above the row's median and orange below it, " +
    `in groups of ${FEWEST_SHADED} ${unit} or more. `;
  return html(
    "p", { class: "note" },
    data.systems.length > 1 ? shading : "",
    judged ? `Precision and recall are ${judged}.` : "",
  );
}

let chosenMetric = data.measure;

function showSection(section) {
  byId("metrics").hidden = !section.table || data.systems.length === 1;
  if (!section.table) {
    byId("breakdown").innerHTML = section.html; // The program has escaped it.
    return;
  }
  const { metrics } = section;
  chosenMetric = [chosenMetric, data.measure, metrics.at(-1)].find((key) => metrics.includes(key));
  const show = () => {
    const shown = data.systems.length > 1 ? [chosenMetric] : metrics;
    byId("breakdown").replaceChildren(breakdownTable(section, shown), breakdownNote(section));
  };
  offerChoices(
    byId("metrics"),
    metrics.map((metric) => METRICS[metric]),
    (i) => metrics[i] === chosenMetric,
    (i) => {
      chosenMetric = metrics[i];
      show();
    },
  );
  show();
}

let chosenSection = 0;

decorateLeaderboard();
offerChoices(
  byId("tabs"),
  data.sections.map((section) => section.title),
  (i) => i === chosenSection,
  (i) => showSection(data.sections[(chosenSection = i)]),
);
if (data.sections.length > 0) showSection(data.sections[0]);
