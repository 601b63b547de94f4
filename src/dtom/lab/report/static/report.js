// The report of a scenario, a log or a simulation.

import { startConclusions } from "./conclusions.js";
import { $, fill, h } from "./kit/dom.js";
import { timeSlider } from "./kit/slider.js";
import { twoPlaces } from "./kit/text.js";
import { startMessages } from "./messages.js";
import { startMind } from "./mind.js";
import { DATA, state, update, when } from "./state.js";
import { PAGE_COLUMNS, startTable } from "./table.js";

function drawSummary() {
  $("description").textContent = DATA.description;
  $("description").hidden = !DATA.description;
  fill($("facts"), DATA.facts.map((fact) => h("li", {}, fact)));
  const check = ({ agent, belief, wanted, found, passed }) =>
    h("li", { class: passed ? "passed" : "failed" },
      h("b", {}, passed ? "As expected" : "Failed"), ` ${agent}: ${belief} ${wanted}; it is ${found == null ? "absent" : typeof found === "string" ? found : twoPlaces(found)}`);
  fill($("checks"), DATA.checks.toSorted((a, b) => a.passed - b.passed).map(check)).hidden = !DATA.checks.length;
  const row = (cells, index) => h("tr", {}, cells.map((text, column) => h(index && column ? "td" : "th", {}, text)));
  fill($("scores"), h("table", {}, DATA.scores.map(row))).hidden = !DATA.scores.length;
}

const frameLabel = (frame) => [h("b", {}, when(DATA.frames[frame][0])), ` · ${DATA.frames[frame][1]}`];
const slider = timeSlider($("slider"), DATA.frames.length, frameLabel, (frame) => update({ frame }));

drawSummary();
if (state.topic) {
  const latest = (topic) => topic.values[DATA.end] ?? 0;
  state.topic = DATA.topics.slice(0, PAGE_COLUMNS).reduce((best, topic) => (latest(topic) > latest(best) ? topic : best));
  state.agent = state.topic.agent;
  startTable();
  startConclusions(slider);
} else {
  fill(document.querySelector(".pair"), h("p", { class: "card" }, "No agent had evidence to conclude from."));
  $("conclusions").closest("section").hidden = true;
}
startMessages();
startMind();
slider.set(DATA.end);
addEventListener("resize", () => update({}));
