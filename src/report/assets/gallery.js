// The sentences. The program has laid them out, so this only filters them and writes out figures.

const SENTENCES_AT_A_TIME = 8;

// Long enough to have some syntax, and short enough for two trees to fit side by side.
const READABLE_LENGTH = 8;

// A line of JSON for the filters, and then one for each drawing.
const [facts, ...drawings] = byId("drawings").textContent.split("\n");
Object.assign(data, JSON.parse(facts));
const isChosen = data.systems.map((_, i) => i < 3);
let waiting = []; // The sentences that match and are not drawn yet.

// The same elements as in an SVG file of `arcwise draw`.
function drawArrow([kind, start, end, foot, top, x, y, label]) {
  const rise = top < foot ? -6 : 6;
  const run = end < start ? -6 : 6;
  const across = `M${start} ${foot}V${top - rise}q0 ${rise} ${run} ${rise}H${end - run}`;
  const line = start === end ? `M${end} ${top}` : `${across}q${run} 0 ${run} ${-rise}`;
  return svg(
    "g", { class: `arc ${kind}` },
    svg("path", { class: "line", d: `${line}V${foot + rise}` }),
    svg("path", { class: "tip", d: `M${end} ${foot}l-3 ${rise}h6z` }),
    svg("text", { class: "label", x, y }, label),
  );
}

// Any `top` above the tree's own will do.
function drawTree({ width, texts, rules, arrows }, tree, top) {
  const viewBox = `0 ${top} ${width} ${tree.top + tree.height - top}`;
  return svg(
    "svg", { class: "arcwise-tree", role: "img", "aria-label": "Dependency arcs", viewBox },
    texts.map(([kind, x, y, text]) => svg("text", { class: kind, x, y }, text)),
    rules.map(([left, right, y]) => svg("path", { class: "rule", d: `M${left} ${y}H${right}` })),
    tree.arrows.map((i) => drawArrow(arrows[i])),
  );
}

// Systems with the same tree share a figure.
function drawSentence(sentence) {
  const drawing = JSON.parse(drawings[sentence.index]);
  const distinct = new Map();
  ["Gold", ...data.systems].forEach((name, i) => {
    if (i > 0 && !isChosen[i - 1]) return;
    const key = drawing.trees[i].arrows.join();
    const tree = { ...sentence.trees[i], ...drawing.trees[i], names: [] };
    if (!distinct.has(key)) distinct.set(key, tree);
    distinct.get(key).names.push(name);
  });
  const trees = [...distinct.values()];
  // Trees that stand side by side have their words level.
  const areAbreast = 2 * drawing.width < byId("gallery").clientWidth - 60;
  const top = Math.min(...trees.map((tree) => tree.top));
  const figures = trees.map((tree) => {
    const errors = isWrong(tree) ? ` · ${plural(tree.missed.length, "error")}` : "";
    const caption = html("figcaption", {}, html("b", {}, tree.names.join(", ")), errors);
    return html("figure", {}, caption, drawTree(drawing, tree, areAbreast ? top : tree.top));
  });
  const place = `Sentence ${sentence.number}${sentence.id ? ` · ${sentence.id}` : ""}`;
  return html(
    "article", {},
    html("div", {}, html("p", { dir: "auto" }, sentence.text), html("p", { class: "note" }, place)),
    html("div", { class: "trees", style: `--width: ${drawing.width}px` }, figures),
  );
}

const chosenTrees = (sentence) => sentence.trees.filter((_, i) => isChosen[i - 1]);

function disagree(trees) {
  const vary = (key) => new Set(trees.map((tree) => tree[key]).filter(Number.isFinite)).size > 1;
  return vary("heads") || vary("labels");
}

const isWrong = (tree) => tree.missed.length > 0;

// A lone system can only disagree with the gold tree.
const SHOWN = {
  disagreement: (trees) => (trees.length > 1 ? disagree(trees) : trees.some(isWrong)),
  error: (trees) => trees.some(isWrong),
  shared: (trees) => trees.some(isWrong) && !disagree(trees),
};

const ORDERS = {
  readable: (sentence) => Math.abs(sentence.length - READABLE_LENGTH),
  file: (sentence) => sentence.number,
  length: (sentence) => sentence.length,
  gap(sentence) {
    const errors = chosenTrees(sentence).map((tree) => tree.missed.length);
    return (errors.length > 1 ? Math.min(...errors) : 0) - Math.max(...errors);
  },
};

function matches(sentence) {
  const trees = chosenTrees(sentence);
  const relation = byId("relation").value;
  return (
    SHOWN[byId("show").value](trees) &&
    sentence.length <= (byId("length").valueAsNumber || Infinity) &&
    (!relation || trees.some((tree) => tree.missed.includes(relation))) &&
    `${sentence.text}\n${sentence.id}`.toLowerCase().includes(byId("search").value.toLowerCase())
  );
}

function showMore() {
  byId("gallery").append(...waiting.splice(0, SENTENCES_AT_A_TIME).map(drawSentence));
  byId("more").hidden = waiting.length === 0;
}

function showSentences() {
  const key = ORDERS[byId("order").value];
  waiting = data.sentences.filter(matches).sort((a, b) => key(a) - key(b));
  byId("count").textContent = plural(waiting.length, "sentence");
  byId("gallery").replaceChildren();
  showMore();
}

function showErrorsOf(relation) {
  byId("show").value = "error";
  byId("relation").value = relation;
  showSentences();
}

data.sentences.forEach((sentence, index) => (sentence.index = index));
const relations = data.sections.find(({ key }) => key === "relation").table.rows;
for (const relation of new Set(relations.map(({ group }) => group).sort())) {
  byId("relation").append(html("option", { value: relation }, relation));
}
if (data.omitted > 0) {
  const last = plural(data.omitted, "sentence");
  byId("omitted").textContent = `To stay small, the page leaves out the last ${last} with errors.`;
}
offerChoices(
  byId("systems"),
  data.systems,
  (i) => isChosen[i],
  (i) => {
    isChosen[i] = !isChosen[i];
    showSentences();
  },
);
byId("filters").addEventListener("input", showSentences);
byId("more").addEventListener("click", showMore);
showSentences();
