// Who believes what, for a game with no map: a row for each topic, and a column for each mind.

import { h } from "./kit/dom.js";
import { inWords, insteadOf, seatOf } from "./facts.js";

export const breakable = (text) => text.split(/(?<=[,(])/).map((part) => [part, h("wbr")]);

function topicName(topic) {
  const [kind, ...rest] = JSON.parse(topic);
  return breakable(rest.length ? `${kind}(${rest.map(inWords).join(",")})` : kind);
}

function beliefCell(line, truth) {
  if (!line) return h("td", { class: "unknown" }, "·");
  const instead = insteadOf(line, truth);
  return h("td", { class: instead && "wrong" },
    h(instead ? "s" : "span", {}, breakable(inWords(line.fact.at(-1)))),
    line.certainty && h("span", { class: "small" }, ` ${line.certainty}`));
}

/** `columns` are [player, the lines by topic]. */
export function drawGrid(topics, columns, truth) {
  return h("table", { class: "grid" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Topic"), h("th", { scope: "col" }, "Truth"),
      columns.map(([player]) => h("th", { scope: "col", class: `name ${seatOf(player)}` }, player)))),
    h("tbody", {}, topics.map((topic) => h("tr", {},
      h("th", { scope: "row" }, topicName(topic)), beliefCell(truth.get(topic), truth),
      columns.map(([, held]) => beliefCell(held.get(topic), truth))))));
}
