// The person's own ratings by week, and what tends to weigh on them.

import { $, draw, h } from "./dom.js";
import { withContactsTappable } from "./messages.js";
import { capitalised, dateIn, number, say, weekday } from "./words.js";

const MIDDLE = 5;

export function showWeeks({ me, ratings }) {
  const rated = me.topics.filter(({ name }) => ratings[name].weeks.length);
  $("no-weeks").hidden = rated.length > 0;
  draw($("weeks"), [rated.map(({ title }) => title), ratings], () =>
    rated.flatMap(({ name, title }) => [
      me.topics.length > 1 && h("h3", { class: "small" }, title),
      table(ratings[name].weeks),
      ...causes(ratings[name].causes),
    ]),
  );
}

const level = (value) => number(value, { maximumFractionDigits: 1 });

function table(weeks) {
  const heading = (words, attributes = {}) => h("th", { scope: "col", ...attributes }, words);
  const days = [0, 1, 2, 3, 4, 5, 6].map((day) => heading(weekday(day, "narrow"), { "aria-label": weekday(day, "long") }));
  const row = (week) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, dateIn(week.from)),
      ...week.days.map(cell),
      h("td", {}, week.level === null ? "–" : level(week.level)),
    );
  return h(
    "table",
    { class: "weeks" },
    h("thead", {}, h("tr", {}, heading(say("Week of")), ...days, heading(say("Mean")))),
    h("tbody", {}, ...weeks.toReversed().map(row)),
  );
}

function cell(value) {
  if (value === null) return h("td", {}, h("span", { class: "day" }));
  const day = h("span", { class: `day ${value > MIDDLE ? "holds" : "denies"}` }, number(Math.round(value)));
  day.style.setProperty("--strength", Math.abs(value - MIDDLE) / MIDDLE);
  return h("td", {}, day);
}

function causes(found) {
  const item = ({ title, count, level: mean, support }) =>
    h(
      "li",
      {},
      h("p", {}, h("strong", {}, capitalised(title)), h("span", { class: "small" }, say("Ratings: {0}. Mean: {1}.", number(count), level(mean)))),
      support && h("p", { class: "contacts small" }, ...withContactsTappable(support)),
    );
  return found.length ? [h("h3", {}, say("What tends to weigh on you")), h("ul", { class: "causes" }, ...found.map(item))] : [];
}
