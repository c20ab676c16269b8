// What the scripts of the page share. They follow this one in a single element.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Strings among the children become text nodes, never markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Fills `parent` with a button for each label. `press` gets the index of one that is clicked, after
// which `isPressed` is asked again about them all.
function offerChoices(parent, labels, isPressed, press) {
  const buttons = labels.map((label) => html("button", { type: "button" }, label));
  const update = () =>
    buttons.forEach((each, i) => each.setAttribute("aria-pressed", isPressed(i)));
  buttons.forEach((button, i) =>
    button.addEventListener("click", () => {
      press(i);
      update();
    }),
  );
  parent.replaceChildren(...buttons);
  update();
}

function hideSection(id) {
  document.querySelector(`nav [href="#${id}"]`).hidden = true;
  if (byId(id)) byId(id).hidden = true;
}

if (!document.querySelector("#plots figure")) hideSection("plots");
if (data.sections.length === 0) hideSection("breakdowns");
if (!byId("sentences")) hideSection("sentences");
