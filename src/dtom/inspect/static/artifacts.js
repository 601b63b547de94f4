// Each artifact: its picture, its properties, and its buttons.

import { $, draw, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { counted, searchable } from "./kit/text.js";
import { command } from "./connection.js";
import { lastMoment, standing, valueOn } from "./recording.js";
import { IS_LIVE, isLimited, remark, state, update, views } from "./state.js";
import { goTo } from "./transport.js";

const MOST_ARTIFACTS_LISTED = 30;
const FEWEST_ARTIFACTS_TO_SEARCH = 7;

// An image runs no script and fetches nothing, whatever is in it.
function picture(text, name) {
  if (!text.includes("<svg")) return h("p", { class: "small bad" }, text);
  const whole = text.includes("http://www.w3.org/2000/svg") ? text : text.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const onerror = ({ target }) => target.replaceWith(h("p", { class: "small bad" }, "picture() gave SVG that is not well formed. Is some text not escaped?"));
  return h("img", { alt: `The picture of ${name}`, src: `data:image/svg+xml,${encodeURIComponent(whole.toWellFormed())}`, onerror });
}

function field({ name, kind, default: given }) {
  const isNumber = kind === "number" || kind === "whole";
  const attributes = kind === "switch" ? { type: "checkbox", checked: given === "True" }
    : { type: isNumber ? "number" : "text", step: kind === "number" && "any", required: isNumber, value: given };
  return h("label", { class: "small" }, `${name} `, h("input", { ...attributes, disabled: !IS_LIVE }));
}

function control(artifact, { operation, label, fields }) {
  const outcome = h("span", { class: "small bad", role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const texts = [...event.target.querySelectorAll("input")].map((input) => (input.type === "checkbox" ? (input.checked ? "True" : "False") : input.value));
    goTo(lastMoment());
    const { answer, error } = await command({ do: "press", artifact, operation, fields: texts });
    outcome.textContent = error ?? answer.join(" ");
  };
  return h("form", { class: "row", onsubmit }, fields.map(field), h("button", { disabled: !IS_LIVE }, label), outcome);
}

// A card is made once and then filled, so that what is being typed in it stays.
const artifactCard = (key, { name, kind, workspace, controls }) =>
  h("section", { class: "card artifact", "aria-label": name },
    h("div", { class: "row" }, h("h2", {}, name), h("span", { class: "small" }, `${kind} in ${workspace}`)),
    h("div", { class: "stack" }), h("ul", { class: "scroll list" }), controls.map((each) => control(key, each)), h("div", { class: "small" }));

function fillCard(card, { key, value: { name, observers, operations } }) {
  const [, frame, list] = card.children;
  draw(frame, valueOn("pictures", key, state.moment), (text) => text && picture(text, name));
  const properties = standing(`properties/${key}`, state.moment).map((it) => [it.key, it.from > 0 && it.from === state.moment]).sort();
  draw(list, properties, () => [
    properties.map(([text, isNew]) => h("li", { class: isNew ? "item added" : "item" }, term(text))),
    isLimited(`properties/${key}`) && h("li", { class: "small" }, "It has more properties than are recorded."),
  ]);
  draw(card.lastChild, [observers, operations, !properties.length], () => [
    !properties.length && remark("No observable properties."),
    observers.length && remark(`Observed by ${observers.join(", ")}`),
    operations.length && remark(`Operations: ${operations.join(", ")}`),
  ]);
}

let cardsByKey = new Map();

function drawArtifacts() {
  if (state.tab !== "world") return;
  const all = standing("artifacts", state.moment).sort((a, b) => a.key.length - b.key.length || (a.key < b.key ? -1 : 1));
  const sought = searchable($("find-artifact").value.trim());
  const found = all.filter(({ value }) => searchable(`${value.name} ${value.kind}`).includes(sought));
  const shown = found.slice(0, MOST_ARTIFACTS_LISTED);
  $("find-artifact").hidden = !sought && all.length < FEWEST_ARTIFACTS_TO_SEARCH;
  cardsByKey = new Map(shown.map(({ key, value }) => [key, cardsByKey.get(key) ?? artifactCard(key, value)]));
  draw($("artifacts"), [...cardsByKey.keys()], () => [...cardsByKey.values()]);
  for (const item of shown) fillCard(cardsByKey.get(item.key), item);
  $("artifacts-note").textContent = [
    !all.length && "There is no artifact yet.",
    found.length > shown.length && `${counted(found.length - shown.length)} more are not listed. Search for them.`,
    isLimited("artifacts") && "There are more than are recorded.",
  ].filter(Boolean).join(" ");
}

export function startArtifacts() {
  $("find-artifact").oninput = () => update();
  views.push(drawArtifacts);
}
