// What the parts of the report share. DATA, from writer.py:
//   frames    [seconds, caption]; `end` is the one just after the last step
//   topics    {text, predicate, label, agent, halfLife, truth: "0110…" by day, values and arithmetic by
//              frame, holders: [id, changes]}; a change is [frame], or
//              [frame, affirms, certainty, at, fades, and if the sum uses them z, this report's part, cap]
//   agents    {id, title, roles, beliefs: [text, from, until], lookedAt: [frame, left out],
//              waiting and ran: lines by frame}
//   messages  [frame, seconds, sender, receivers, lost, performative, text]; `groups` lists names

import { $, h } from "./kit/dom.js";
import { DAY, clock } from "./kit/text.js";

export const DATA = JSON.parse($("data").textContent);
export const LAST_FRAME = DATA.frames.length - 1;
export const END = DATA.frames[LAST_FRAME][0];
export const AGENTS = new Map(DATA.agents.map((agent, index) => [agent.id, { ...agent, index }]));
export const HAS_TRUTH = DATA.topics.some((topic) => topic.truth);
const ROLES = {
  hides: "Seldom admits their own stress",
  inverts: "Tends to say the opposite of the truth about colleagues",
  guesses: "Reports on colleagues at random",
  colludes: "Calls the victims stressed, whatever the truth",
  victim: "Is called stressed by the colluders",
};

export const state = { frame: DATA.end, topic: DATA.topics[0], agent: DATA.agents[0].id };
export const views = [];

export function update(changes) {
  Object.assign(state, changes);
  for (const draw of views) draw(changes);
}

export const choose = (topic) => update({ topic, agent: topic.agent });
export const now = () => DATA.frames[state.frame][0];
export const titleOf = (id) => AGENTS.get(id)?.title ?? id;
export const rankOf = (id) => AGENTS.get(id)?.index ?? AGENTS.size;
export const rolesOf = (id) => (AGENTS.get(id)?.roles ?? []).map((role) => h("span", { class: "role", title: ROLES[role] }, role));
export const when = (seconds) => clock(seconds, DATA.firstDay);
export const agentOptions = () => DATA.agents.map(({ id, title }) => h("option", { value: id }, title));

export function stanceAt(topic, changes, frame) {
  const change = changes?.findLast(([from]) => from <= frame);
  if (!change || change.length === 1) return null;
  const [from, affirms, certainty, at, fades, z, added, cap] = change;
  const left = fades ? 0.5 ** (Math.max(DATA.frames[frame][0] - at, 0) / topic.halfLife) : 1;
  return { affirms, certainty, at, fades, left, z, added, cap, isNew: from === frame };
}

export const strength = (stance) => stance.certainty * (0.12 + 0.88 * stance.left);

// A frame at midnight closes the day before it.
export function truthAt(topic, seconds) {
  return topic.truth ? topic.truth[Math.max(0, Math.ceil(seconds / DAY) - 1)] === "1" : null;
}
