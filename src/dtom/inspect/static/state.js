// What is being looked at, and the small parts that the panes share.

import { $, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { clock, counted } from "./kit/text.js";
import { momentOf, valueOn } from "./recording.js";

export const DATA = JSON.parse($("data").textContent);
export const IS_LIVE = !DATA.recording;

export const state = {
  moment: 0,
  isFollowing: true, // the newest moment
  status: { mode: "paused" },
  tab: "agent",
  agent: null,
  frame: null, // the key of the one that was clicked
  place: null, // a file and a line that were asked for, in place of the frame's
  why: null,
};

export const views = [];
let isDrawDue = false;

export function update(changes = {}) {
  Object.assign(state, changes);
  if (!isDrawDue) queueMicrotask(drawAll);
  isDrawDue = true;
}

function drawAll() {
  isDrawDue = false;
  for (const draw of views) draw();
}

export const chooseAgent = (agent, more) => update({ agent, frame: null, place: null, ...more });
export const isLimited = (shelf) => valueOn("limits", shelf, state.moment);
export const remark = (...text) => h("p", { class: "small" }, text);
export const tag = (text, look = "") => h("span", { class: `tag ${look}` }, text);
export const link = (text, onclick, label) =>
  h("button", { class: "link", "aria-label": label, onclick: (event) => (event.stopPropagation(), onclick()) }, text);

export const seconds = (time) => (time < 600 ? `${+time.toFixed(3)} s` : clock(time));
export const timeOf = (moment) => (momentOf(moment) ? seconds(momentOf(moment)[0]) : "");
export const placeText = (place) => place && `${place[0]}:${place[1]}`;

export function askWhy(question) {
  update({ why: question });
  queueMicrotask(() => $("why-title").focus({ preventScroll: true }));
}

/** A row that opens "why?", with a click anywhere on it or with its button. */
export function askable(question, look, ...children) {
  const ask = () => askWhy(question);
  return h("li", { class: `item asks ${look}`, onclick: () => getSelection().isCollapsed && ask() }, children, link("why?", ask));
}

export const momentLabel = (moment) => h("span", { class: "when", title: `Moment ${counted(moment)}, at ${timeOf(moment)}` }, counted(moment));
export const bindings = (pairs) => pairs.length && h("span", { class: "bindings" }, pairs.map(([name, value]) => h("span", {}, `${name} = `, term(value))));
