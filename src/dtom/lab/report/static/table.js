// The holder-by-subject table: a page of columns in figures, and a map of all of it.

import { $, fill, h } from "./kit/dom.js";
import { counted, twoPlaces } from "./kit/text.js";
import { showConclusion } from "./conclusions.js";
import { DATA, HAS_TRUTH, choose, now, rankOf, stanceAt, state, strength, titleOf, truthAt, views, when } from "./state.js";

export const PAGE_COLUMNS = 12;
const MAP_COLOURS = ["#2a9d9a", "#e8920e"];

const siblings = () => DATA.topics.filter((topic) => topic.predicate === state.topic.predicate);
const holdersOf = (topics) =>
  [...new Set(topics.flatMap((topic) => topic.holders.map(([id]) => id)))].sort((a, b) => rankOf(a) - rankOf(b));
const wash = (colour, share) => `background: color-mix(in srgb, var(--${colour}) ${Math.round(share * 62)}%, transparent)`;

function drawTable() {
  const all = siblings();
  const first = Math.floor(all.indexOf(state.topic) / PAGE_COLUMNS) * PAGE_COLUMNS;
  const columns = all.slice(first, first + PAGE_COLUMNS);
  const isPaged = all.length > PAGE_COLUMNS;
  $("pager").hidden = $("overview-box").hidden = !isPaged;
  $("page-place").textContent = `${first + 1}–${first + columns.length} of ${counted(all.length)}`;
  $("page-back").disabled = first === 0;
  $("page-on").disabled = first + PAGE_COLUMNS >= all.length;
  $("page-back").onclick = () => choose(all[first - PAGE_COLUMNS]);
  $("page-on").onclick = () => choose(all[first + PAGE_COLUMNS]);
  $("predicate").value = state.topic.predicate;
  $("table-key").textContent =
    `How certain each row is of ${state.topic.predicate}(column). ~ marks a denial, an outline what is new, ` +
    "and a pale cell weak or old evidence. Click a conclusion to see how it was reached.";
  const hadFocus = $("table").contains(document.activeElement);
  fill($("table"), h("table", {}, tableHead(columns), tableBody(columns), tableFoot(columns)));
  $("table").classList.remove("crowded");
  $("table").classList.toggle("crowded", $("table").scrollWidth > $("table").clientWidth);
  if (hadFocus) $("table").querySelector('[aria-pressed="true"]').focus({ preventScroll: true });
  if (isPaged) drawMap(all, first, columns.length);
}

function tableHead(columns) {
  const heading = (topic) =>
    h("th", { scope: "col", class: topic === state.topic && "chosen" }, h("span", {}, topic.label));
  return h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Holder"), columns.map(heading)));
}

function tableBody(columns) {
  const changes = columns.map((topic) => new Map(topic.holders));
  const subjects = new Set(columns.map((topic) => topic.agent));
  const holders = holdersOf(columns).sort((a, b) => subjects.has(b) - subjects.has(a));
  const row = (holder) =>
    h("tr", {},
      h("th", { scope: "row" }, titleOf(holder)),
      columns.map((topic, index) => tableCell(stanceAt(topic, changes[index].get(holder), state.frame), holder === topic.agent)));
  return h("tbody", {}, holders.map(row));
}

function tableCell(stance, isOwn) {
  if (!stance) return h("td");
  const attributes = {
    class: `${isOwn ? "own" : ""} ${stance.isNew ? "new" : ""}`,
    style: wash(stance.affirms ? "yes" : "no", strength(stance)),
    title: `Said at ${when(stance.at)}`,
  };
  return h("td", attributes, (stance.affirms ? "" : "~") + twoPlaces(stance.certainty));
}

function tableFoot(columns) {
  const conclusion = (topic) => {
    const value = topic.values[state.frame];
    const attributes = {
      "aria-pressed": String(topic === state.topic),
      "aria-label": `${topic.text}: ${twoPlaces(value)}`,
      style: wash("yes", value ?? 0),
      onclick: () => showConclusion(topic),
    };
    return h("td", {}, h("button", attributes, twoPlaces(value)));
  };
  const truth = (topic) =>
    truthAt(topic, now()) ? h("td", { class: "says-yes" }, "yes") : h("td", { class: "small" }, topic.truth ? "no" : "");
  return h("tfoot", {},
    h("tr", {}, h("th", { scope: "row" }, "Conclusion"), columns.map(conclusion)),
    HAS_TRUTH && h("tr", {}, h("th", { scope: "row" }, "Truth"), columns.map(truth)));
}

function drawMap(topics, first, count) {
  const rows = new Map(holdersOf(topics).map((id, row) => [id, row]));
  const band = Math.ceil(rows.size / 16);
  const canvas = Object.assign($("overview"), { width: topics.length, height: rows.size + 1.5 * band });
  const context = canvas.getContext("2d");
  const paint = (colour, share, ...box) => {
    Object.assign(context, { fillStyle: colour, globalAlpha: share });
    context.fillRect(...box);
  };
  paint("#808080", 0.18, first, 0, count, canvas.height);
  topics.forEach((topic, column) => {
    for (const [holder, changes] of topic.holders) {
      const stance = stanceAt(topic, changes, state.frame);
      if (stance) paint(MAP_COLOURS[stance.affirms], 0.15 + 0.85 * strength(stance), column, rows.get(holder), 1, 1);
    }
    paint(MAP_COLOURS[1], topic.values[state.frame] ?? 0, column, canvas.height - band, 1, band);
  });
  const topicAt = (event) => topics[Math.floor((event.offsetX / canvas.clientWidth) * topics.length)] ?? state.topic;
  canvas.onclick = (event) => choose(topicAt(event));
  canvas.onmousemove = (event) => (canvas.title = topicAt(event).text);
}

export function startTable() {
  const predicates = [...new Set(DATA.topics.map((topic) => topic.predicate))];
  fill($("predicate"), predicates.map((name) => h("option", { value: name }, name))).hidden = predicates.length < 2;
  $("predicate").onchange = ({ target }) => choose(DATA.topics.find((topic) => topic.predicate === target.value));
  views.push(drawTable);
}
