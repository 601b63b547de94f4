// The person's own conclusion on each topic, with its trend and its reason.

import { trendChart } from "./trend.js";
import { $, draw, h } from "./dom.js";
import { percent, said, say, when } from "./words.js";

const TABLE_ROWS = 15;
const resizing = new ResizeObserver(drawCharts);
let shown = null;

export function showPicture(view) {
  shown = view;
  const { topics, threshold } = view.me;
  draw($("topics"), topics.map(({ name }) => name), (names) => names.map(blankTopic));
  topics.forEach((topic, place) => fill($("topics").children[place], topic, view.trends[topic.name], threshold));
  resizing.observe($("topics"));
  drawCharts();
}

function blankTopic(name) {
  const heading = (words) => h("th", { scope: "col" }, words);
  const head = h("thead", {}, h("tr", {}, heading(said("When")), heading(said("Estimate"))));
  return h(
    "div",
    { class: "topic", role: "group", "aria-labelledby": `topic-${name}` },
    h("h3", { id: `topic-${name}` }),
    h("div", { class: "outlook" }, h("strong", { class: "score" }), h("p", {})),
    h("p", { class: "problem" }),
    h("div", { class: "chart" }),
    h("p", { class: "reason" }),
    h("details", {}, h("summary", {}, said("Show as a table")), h("table", {}, head, h("tbody", {}))),
  );
}

function fill(element, { title, certainty, outlook, reason, problem }, trend, threshold) {
  const part = (selector) => element.querySelector(selector);
  const write = (selector, text) => Object.assign(part(selector), { textContent: text ?? "", hidden: !text });
  const known = certainty !== null;
  write("h3", title);
  write(".score", known ? percent(certainty) : null).classList.toggle("high", known && certainty >= threshold);
  write(".outlook p", known ? outlook : problem ? null : say("Nothing to go on yet"));
  write(".problem", problem && say("Something is wrong with this office’s set-up: {0}", problem));
  write(".reason", reason);
  element.classList.toggle("empty", trend.every((point) => point.certainty === null));
  draw(part("tbody"), tableRows(trend), (rows) =>
    rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)))),
  );
}

/** Newest first: the moments when the figure changed, thinned to fit. */
function tableRows(trend) {
  const figure = ({ certainty }) => (certainty === null ? "–" : percent(certainty));
  const changes = trend.filter((point, i) => i === 0 || figure(point) !== figure(trend[i - 1]));
  const step = Math.ceil(changes.length / TABLE_ROWS);
  return changes
    .reverse()
    .filter((_, i) => i % step === 0)
    .map((point) => [when(point.at), figure(point)]);
}

function drawCharts() {
  shown.me.topics.forEach(({ name }, place) => {
    const frame = $("topics").children[place].querySelector(".chart");
    const { clientWidth: width, clientHeight: height } = frame;
    if (width) frame.replaceChildren(trendChart(shown.trends[name], shown.me.threshold, width, height));
  });
}
