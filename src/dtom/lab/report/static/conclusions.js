// Each conclusion over time, and the evidence and arithmetic of the chosen one.

import { chart, sparkline } from "./kit/chart.js";
import { $, fill, h } from "./kit/dom.js";
import { DAY, counted, searchable, twoPlaces } from "./kit/text.js";
import { evidenceTable } from "./evidence.js";
import { AGENTS, DATA, END, HAS_TRUTH, LAST_FRAME, choose, now, rolesOf, state, titleOf, truthAt, views, when } from "./state.js";

const MOST_CARDS = 200;
const FEWEST_TO_SEARCH = 7;

// Steps that share one instant would hide each other on a time axis.
const BY_STEP = !HAS_TRUTH && new Set(DATA.frames.map(([at]) => at)).size <= DATA.frames.length / 2;
const placeOf = (frame) => (BY_STEP || !END ? frame / Math.max(LAST_FRAME, 1) : DATA.frames[frame][0] / END);

export function showConclusion(topic) {
  choose(topic);
  const covered = $("slider").getBoundingClientRect().height + 12;
  const [top, bottom] = [$("detail").getBoundingClientRect().top, $("detail-chart").getBoundingClientRect().bottom];
  if (top < covered || bottom > innerHeight) scrollBy(0, top - covered);
}

const pointsOf = (topic) => topic.values.map((value, frame) => ({ x: placeOf(frame), value, frame }));

const plotOptions = (topic) => ({
  spans: [...topic.truth.matchAll(/1+/g)].map((spell) => [spell.index, spell.index + spell[0].length].map((day) => (day * DAY) / END)),
  mostFading: HAS_TRUTH ? 1 : 0,
});

function tickText(share) {
  if (BY_STEP || !END) return `frame ${Math.round(share * LAST_FRAME)}`;
  if (DATA.firstDay) return END > 3 * DAY ? when(share * END).slice(0, 10) : when(share * END).slice(5, 16);
  return !share && END >= DAY ? "0d" : when(share * END).replace(/d 00:00$/, "d");
}

function detailChart(topic, slider) {
  return chart(pointsOf(topic), {
    ...plotOptions(topic),
    width: $("detail-chart").clientWidth,
    height: $("detail-chart").clientHeight,
    label: `${topic.text} over time`,
    ticks: [0, 0.5, 1].map((share) => [share, tickText(share)]),
    cursor: placeOf(state.frame),
    onPick: (point) => slider.set(point.frame),
  });
}

function drawDetail(slider) {
  const { topic, frame } = state;
  const [value, truth] = [topic.values[frame], truthAt(topic, now())];
  fill($("detail-title"), topic.title, rolesOf(topic.agent));
  $("detail-value").textContent = twoPlaces(value);
  $("detail-note").textContent =
    `${topic.text} in the agent of ${titleOf(topic.agent)}, at ${when(now())}.` + (truth == null ? "" : ` The truth: ${truth ? "yes" : "no"}.`);
  fill($("detail-chart"), detailChart(topic, slider));
  $("arithmetic").textContent =
    topic.arithmetic[frame].replaceAll(";  ", "\n") || (value == null ? "There is no conclusion." : "This operator has no explain method.");
  fill($("evidence"), evidenceTable(topic));
}

let cards = [];

function listConclusions() {
  const sought = searchable($("search").value.trim());
  const found = DATA.topics.filter((topic) =>
    searchable([topic.text, topic.label, ...AGENTS.get(topic.agent).roles].join(" ")).includes(sought));
  const isOnePredicate = DATA.topics.every((topic) => topic.predicate === DATA.topics[0].predicate);
  cards = found.slice(0, MOST_CARDS).map((topic) => {
    const [value, [picture, moveCursor]] = [h("b"), sparkline(pointsOf(topic), plotOptions(topic))];
    const button = h("button", { title: topic.text, onclick: () => showConclusion(topic) },
      h("span", { class: "name" }, h("span", {}, isOnePredicate ? topic.label : topic.title, rolesOf(topic.agent)), value),
      h("span", { class: "chart" }, picture));
    return { topic, value, moveCursor, button };
  });
  fill($("conclusions"), cards.map((card) => card.button));
  $("conclusions-key").textContent =
    `The line is the certainty, from 0 to 1. ${HAS_TRUTH ? "The shading is when it was true. " : ""}` +
    (cards.length < DATA.topics.length ? `Showing ${cards.length} of ${counted(DATA.topics.length)}.` : "");
  drawCards();
}

function drawCards() {
  for (const { topic, value, moveCursor, button } of cards) {
    value.textContent = twoPlaces(topic.values[state.frame]);
    button.setAttribute("aria-pressed", String(topic === state.topic));
    moveCursor(placeOf(state.frame));
  }
}

export function startConclusions(slider) {
  $("search").oninput = listConclusions;
  $("search").hidden = DATA.topics.length < FEWEST_TO_SEARCH;
  listConclusions();
  views.push(() => drawDetail(slider), drawCards);
}
