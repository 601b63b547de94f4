// What has happened to an agent, newest first; and what all of them have printed.

import { $, draw, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { counted, several } from "./kit/text.js";
import { entriesUpTo, valueOn } from "./recording.js";
import { askable, momentLabel, remark, state, tag, update, views } from "./state.js";

const MOST_EVENTS_LISTED = 100;

export const isUnplanned = (choice) => !choice.detail.options.some((option) => option.chosen);
const hasOutcome = (entry) => entry.choice?.moment <= state.moment;
const foundNoPlan = (entry) => entry.kind === "event" && hasOutcome(entry) && isUnplanned(entry.choice) && (entry.choice.detail.options.length || entry.choice.detail.near?.length || /^.[!?]/.test(entry.text));
const isPlatforms = (entry) => entry.text.startsWith("+!kqml_received(") && !entry.choice;

const FILTERS = {
  reasoning: (entry) => ["event", "failure"].includes(entry.kind),
  all: (entry) => !["choice", "print", "warning"].includes(entry.kind),
  unplanned: foundNoPlan,
  failures: (entry) => entry.kind === "failure",
};

function eventTag(entry) {
  const { kind, detail } = entry;
  if (kind === "failure") return tag("failed", "bad");
  if (kind === "sent" || kind === "received") return tag(`${detail[0]} ${kind === "sent" ? "to" : "from"} ${detail[1]}`);
  if (kind !== "event") return tag({ hand: "by hand", work: "operation" }[kind] ?? kind);
  return foundNoPlan(entry) && tag("no plan", "warm");
}

function newest(entries, isWanted) {
  const found = [];
  for (let at = entries.length - 1; at >= 0 && found.length <= MOST_EVENTS_LISTED; at--) if (isWanted(entries[at])) found.push(entries[at]);
  return [found.slice(0, MOST_EVENTS_LISTED), found.length > MOST_EVENTS_LISTED && h("li", { class: "small" }, "Step back for earlier ones.")];
}

function drawEvents() {
  if (state.tab !== "agent") return;
  const [events, messages, , pending] = valueOn(`pending/${state.agent}`, "", state.moment) ?? [];
  draw($("pending"), [events, messages, pending], () => [
    (events || messages) && h("h3", {}, `Waiting: ${[events && several(events, "event"), messages && several(messages, "message")].filter(Boolean).join(", ")}`),
    events && h("ol", { class: "list" }, pending.map((text) => h("li", { class: "item" }, term(text)))),
    events > pending?.length && remark(`and ${counted(events - pending.length)} more`),
  ]);
  const isWanted = FILTERS[$("event-kind").value];
  const [entries, more] = newest(entriesUpTo(`agent/${state.agent}`, state.moment), (entry) => isWanted(entry) && !isPlatforms(entry));
  const look = (entry) => (entry.moment === state.moment ? "added" : "");
  draw($("events"), entries.map((entry) => [entry.number, look(entry), hasOutcome(entry)]), () => [
    entries.map((entry) => askable({ entry: entry.number }, look(entry), momentLabel(entry.moment), term(entry.text), eventTag(entry))),
    entries.length ? more : h("li", { class: "small" }, "None so far."),
  ]);
}

function drawOutput() {
  const [lines, more] = newest(entriesUpTo("output", state.moment), () => true);
  const list = $("output");
  const wasAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  draw(list, lines.map(({ number }) => number), () => [
    lines.length ? more : h("li", { class: "small" }, "Nothing has been printed."),
    lines.toReversed().map(({ number, moment, agent, kind, text }) =>
      askable({ entry: number }, "", momentLabel(moment), h("code", { class: kind === "warning" ? "said bad" : "said" }, `[${agent}] ${text}`))),
  ]);
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

export function startEvents() {
  $("event-kind").onchange = () => update();
  views.push(drawEvents, drawOutput);
}
