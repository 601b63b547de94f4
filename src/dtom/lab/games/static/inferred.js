// What a learnt model made of a player's partners at its latest turn, beside their true minds.

import { h } from "./kit/dom.js";
import { PLAYERS, seatOf } from "./facts.js";
import { breakable } from "./grid.js";

const HEADINGS = {
  "1 belief": (partner) => `${partner} believes`,
  "1 intent": (partner) => `${partner} acted in order to`,
  "1 thought": (partner) => `${partner} has noted`,
  "2 belief": (partner, me) => `${partner} thinks that ${me} believes`,
  "2 intent": (partner, me) => `${partner} thinks that ${me} is after`,
  "2 thought": (partner, me) => `${partner} thinks that ${me} thinks it believes`,
};

const literal = (text) => (text === null ? "nothing" : breakable(text));
const isJudged = (row) => "true" in row;

function answerRow(row) {
  const isWrong = isJudged(row) && row.inferred !== row.true;
  return h("tr", {},
    h("td", { class: isWrong && "wrong" }, h(isWrong ? "s" : "span", {}, literal(row.inferred))),
    h("td", { class: "sureness" }, h("meter", { value: row.certainty, "aria-hidden": "true" }), ` ${row.certainty.toFixed(2)}`),
    h("td", {}, isJudged(row) ? literal(row.true) : "cannot be read"));
}

function card({ player, round, inferred }) {
  const rows = inferred.filter((row) => row.inferred !== null || (row.true ?? null) !== null);
  const groups = Map.groupBy(rows, (row) => HEADINGS[`${row.order} ${row.block}`](row.partner, player));
  const judged = rows.filter(isJudged);
  const right = judged.filter((row) => row.inferred === row.true).length;
  return h("section", { class: `card ${seatOf(player)}` },
    h("div", { class: "row" }, h("h2", {}, "What the model infers for ", h("span", { class: "name" }, player)),
      h("span", { class: "small" }, `Before its move in round ${round}`, judged.length > 0 && `: ${right} of ${judged.length} right`)),
    h("table", { class: "grid" },
      h("thead", {}, h("tr", {}, ["Inferred", "Certainty", "True"].map((title) => h("th", { scope: "col" }, title)))),
      [...groups].map(([heading, group]) => h("tbody", {},
        h("tr", {}, h("th", { scope: "rowgroup", colspan: 3 }, heading)), group.map(answerRow)))));
}

/** `frames` are those up to the one that is shown. */
export function drawInferred(frames) {
  const latest = PLAYERS.map((player) => frames.findLast((frame) => frame.player === player && frame.inferred));
  return latest.filter(Boolean).map(card);
}
