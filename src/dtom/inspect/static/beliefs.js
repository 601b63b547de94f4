// An agent's beliefs and rules, and the console that asks it or tells it things.

import { $, draw, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { counted, searchable, several } from "./kit/text.js";
import { command } from "./connection.js";
import { everOn, lastMoment, standing } from "./recording.js";
import { IS_LIVE, askable, isLimited, remark, state, update, views } from "./state.js";
import { goTo } from "./transport.js";

const MOST_BELIEFS_LISTED = 200;
const MOST_ANSWERS_KEPT = 200;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

let areRulesOpen = false;

/** Those that stand, and those that went when the shelf last changed. */
function withChanges(shelf) {
  let changed = 0;
  for (const { from, until } of everOn(shelf)) changed = Math.max(changed, until <= state.moment ? until : from <= state.moment ? from : 0);
  const held = standing(shelf, state.moment);
  const keys = new Set(held.map(({ key }) => key));
  const gone = everOn(shelf).filter(({ key, from, until }) => until === changed && from < until && !keys.has(key));
  const look = (item) => (changed && item.from === changed ? "added" : "");
  return [changed, [...gone.map((item) => ({ item, look: "removed" })), ...held.map((item) => ({ item, look: look(item) }))]];
}

function drawBeliefs() {
  if (state.tab !== "agent") return;
  const { agent } = state;
  const [shelf, sought, isOpen] = [`beliefs/${agent}`, searchable($("find-belief").value.trim()), $("unfold").checked];
  const [changed, all] = withChanges(shelf);
  const matches = (text) => !sought || searchable(text).includes(sought);
  const found = all.filter(({ item }) => matches(item.key + item.value.join("")));
  const isLong = found.length > MOST_BELIEFS_LISTED; // then the changes come first, to be among those listed
  const rows = found.sort((a, b) => (isLong && !a.look - !b.look) || inOrder(a.item.key, b.item.key)).slice(0, MOST_BELIEFS_LISTED);
  const rules = standing(`rules/${agent}`, state.moment).map(({ key }) => key).filter(matches);
  $("beliefs-title").textContent = `Beliefs (${counted(all.filter(({ look }) => look !== "removed").length)})`;
  const shown = rows.map(({ item, look }) => [item.key, item.value, item.from, look]);
  draw($("beliefs"), [agent, shown, found.length, rules, isOpen, isLimited(shelf)], () => [
    isLimited(shelf) && remark("It has more than are recorded for one agent. A query in the console finds them all."),
    h("ul", {}, rows.map(({ item, look }) =>
      item.value.map((annotations) => askable({ agent, belief: item, isGone: look === "removed" }, look, term(item.key + annotations, isOpen))))),
    !found.length && remark(sought ? "None matches." : "None."),
    isLong && remark(`${counted(found.length - rows.length)} more are not listed. Search for them.`),
    rows.some(({ look }) => look) && remark(`Marked: what changed last, at moment ${counted(changed)}.`),
    rules.length && h("details", { open: areRulesOpen, ontoggle: ({ target }) => (areRulesOpen = target.open) },
      h("summary", {}, several(rules.length, "rule")),
      h("ul", {}, rules.slice(0, MOST_BELIEFS_LISTED).map((rule) => h("li", { class: "item" }, term(rule, true))))),
  ]);
}

function startConsole() {
  const typed = [];
  let recalled = 0;
  $("console").onsubmit = async (event) => {
    event.preventDefault();
    const [agent, line] = [state.agent, $("line").value];
    if (!line.trim()) return;
    recalled = typed.push(line);
    goTo(lastMoment()); // it is the present agent that answers
    const { answer, error } = await command({ do: "say", agent, line });
    if (!error && $("line").value === line) $("line").value = "";
    const lines = error ? [h("li", { class: "bad" }, error)] : answer.map((text) => h("li", {}, term(text)));
    $("answers").append(h("li", { class: "asked" }, `${agent}> ${line}`), ...lines);
    while ($("answers").children.length > MOST_ANSWERS_KEPT) $("answers").firstChild.remove();
    $("answers").scrollTop = $("answers").scrollHeight;
  };
  $("line").onkeydown = (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(typed.length, recalled + by));
    $("line").value = typed[recalled] ?? "";
  };
}

export function startBeliefs() {
  $("find-belief").oninput = $("unfold").onchange = () => update();
  $("console").hidden = !IS_LIVE;
  startConsole();
  views.push(drawBeliefs);
}
