// One agent's beliefs and intentions at the slider's time, and its person's chat.

import { $, fill, h } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { counted } from "./kit/text.js";
import { AGENTS, DATA, agentOptions, now, state, update, views, when } from "./state.js";

const CHAT_LINES = 40;

// Conclusions first, then attitudes, then what the program and its artifacts gave.
const beliefRank = (text) => (text.includes("source(dtom)") ? 0 : /^(believes|desires)\(/.test(text) ? 1 : 2);

function drawBeliefs(agent) {
  const [frame, leftOut] = agent.lookedAt.findLast(([at]) => at <= state.frame) ?? [0, 0];
  const held = agent.beliefs
    .filter(([, from, until]) => from <= frame && !(until <= frame))
    .sort(([a], [b]) => beliefRank(a) - beliefRank(b) || (a < b ? -1 : 1));
  const item = ([text, from]) => {
    const kind = from === state.frame && from > 0 ? "new" : beliefRank(text) === 2 && "plain";
    return h("li", { class: kind }, term(text));
  };
  $("beliefs-title").textContent =
    `Beliefs at ${when(DATA.frames[frame][0])}` + (leftOut ? `, but for ${counted(leftOut)} more` : "");
  const isGiven = ([text, from]) => from === 0 && beliefRank(text) === 2;
  const given = held.filter(isGiven);
  fill($("acquired"), held.filter((belief) => !isGiven(belief)).map(item));
  fill($("given"), given.map(item));
  $("given-box").hidden = !given.length;
  $("given-box").firstChild.textContent = `${given.length} that it started with`;
}

// A line of the engine's trace: "plan #3 @label for +!goal  (file:line)" or "step #3 action".
function traceItem(line) {
  const [, kind, number, text, place] = line.match(/^(plan|step)\s+(#\d+) (?:@\S+ for )?(.*?)(  \(\S+\))?$/s) ?? [, "", "", line];
  return h("li", { class: kind }, kind === "plan" && `${number} `, text, kind === "plan" && h("span", { class: "place" }, place));
}

function drawIntentions(agent) {
  const waiting = agent.waiting[state.frame] ?? [];
  const frame = Object.keys(agent.ran).map(Number).findLast((at) => at <= state.frame);
  const note = (text) => h("p", { class: "small" }, text);
  fill($("intentions"),
    note(waiting.length ? "Waiting:" : "None is waiting."),
    h("ul", { class: "mono" }, waiting.map((line) => h("li", {}, line))),
    frame != null && note(`The last that it ran, by ${when(DATA.frames[frame][0])}:`),
    frame != null && h("ol", { class: "mono" }, agent.ran[frame].map(traceItem)));
}

function drawChat(agent) {
  const lines = DATA.chat.filter(([at, person]) => person === agent.id && at <= now() && state.frame > 0);
  $("chat-box").hidden = !lines.length;
  const item = ([at, , byAgent, text]) => h("li", { class: byAgent && "by-agent", title: when(at) }, text);
  fill($("chat"), lines.slice(-CHAT_LINES).map(item)).scrollTop = $("chat").scrollHeight;
}

export function startMind() {
  $("beliefs-note").hidden = !DATA.facts.includes("profile: decay");
  fill($("agent"), agentOptions()).onchange = ({ target }) => update({ agent: target.value });
  views.push(() => {
    const agent = AGENTS.get(($("agent").value = state.agent));
    for (const draw of [drawBeliefs, drawIntentions, drawChat]) draw(agent);
  });
}
