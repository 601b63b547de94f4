// The list of agents, and the tabs.

import { $, draw, h, set } from "./kit/dom.js";
import { counted, searchable } from "./kit/text.js";
import { entriesUpTo, everOn, momentOf, standing } from "./recording.js";
import { chooseAgent, state, tag, update, views } from "./state.js";

const MOST_AGENTS_LISTED = 100;
const FEWEST_AGENTS_TO_SEARCH = 13;

function tabs() {
  return [
    ["agent", state.agent ?? "Agent"],
    ["messages", "Messages"],
    everOn("artifacts").length && ["world", everOn("grids").length ? "World" : "Artifacts"],
    everOn("organisations").length && ["organisation", "Organisation"],
  ].filter(Boolean);
}

function drawAgents() {
  const names = standing("agents", state.moment).map(({ key }) => key);
  state.agent ??= names[0];
  const sought = searchable($("find-agent").value.trim());
  const found = sought ? names.filter((name) => searchable(name).includes(sought)) : names;
  const shown = found.slice(0, MOST_AGENTS_LISTED);
  if (state.agent && !sought && !shown.includes(state.agent)) shown.unshift(state.agent);
  const failures = new Map();
  for (const { agent } of entriesUpTo("failures", state.moment)) failures.set(agent, (failures.get(agent) ?? 0) + 1);
  const rows = shown.map((name) => [name, failures.get(name), names.includes(name)]);
  $("find-agent").hidden = !sought && names.length < FEWEST_AGENTS_TO_SEARCH;
  draw($("agents"), [rows, found.length], () => [
    rows.map(([name, failed, isThere]) =>
      h("li", {}, h("button", { value: name, onclick: () => chooseAgent(name, state.tab === "messages" ? {} : { tab: "agent" }) },
        h("bdi", {}, name), !isThere && tag("absent"), failed && set(tag(counted(failed), "bad"), { title: "Failures" })))),
    found.length > MOST_AGENTS_LISTED && h("li", { class: "small" }, `and ${counted(found.length - MOST_AGENTS_LISTED)} more`),
  ]);
  for (const button of $("agents").querySelectorAll("button")) {
    set(button, { "aria-pressed": button.value === state.agent, class: button.value === momentOf(state.moment)[1] ? "acted" : "" });
  }
}

function drawTabs() {
  draw($("tabs"), tabs(), (all) => all.map(([name, title]) => h("button", { role: "tab", value: name, onclick: () => update({ tab: name }) }, title)));
  for (const button of $("tabs").children) set(button, { "aria-selected": button.value === state.tab });
  $("panes").dataset.tab = state.tab;
  for (const pane of $("panes").children) pane.hidden = !pane.dataset.pane.split(" ").includes(state.tab);
}

export function startAgents() {
  $("find-agent").oninput = () => update();
  views.push(drawAgents, drawTabs);
}
