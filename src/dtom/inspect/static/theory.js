// An agent's theory of mind: what it concludes, what it ascribes, and what it thinks others think.

import { $, draw, h } from "./kit/dom.js";
import { graded, term } from "./kit/terms.js";
import { twoPlaces } from "./kit/text.js";
import { everOn, standing } from "./recording.js";
import { askable, isLimited, remark, state, views } from "./state.js";

function gradedList(title, items) {
  const row = (item) =>
    askable({ agent: state.agent, belief: item, isAttitude: true }, item.from && item.from === state.moment ? "added" : "",
      graded(item.key, item.value[0], twoPlaces(item.value[0]), item.value[1]));
  return items.length && [h("h3", {}, title), h("ul", {}, items.toSorted((a, b) => (a.key < b.key ? -1 : 1)).map(row))];
}

function nestedLists(items) {
  const byChain = new Map();
  for (const item of items.toSorted((a, b) => a.value[0].length - b.value[0].length || (a.key < b.key ? -1 : 1))) {
    const title = `${[state.agent, ...item.value[0]].join(" thinks that ")} believes`;
    byChain.set(title, [...(byChain.get(title) ?? []), item]);
  }
  const row = (title, { value: [, fact, ground], from }) =>
    askable({ claim: `${title} ${fact}`, ground }, from && from === state.moment ? "added" : "", term(fact));
  return [...byChain].map(([title, facts]) => [h("h3", {}, title), h("ul", {}, facts.map((fact) => row(title, fact)))]);
}

function drawTheory() {
  if (state.tab !== "agent") return;
  const shelves = ["attitudes", "nested"].map((name) => `${name}/${state.agent}`);
  $("theory-card").hidden = !shelves.some((shelf) => everOn(shelf).length);
  const [attitudes, nested] = shelves.map((shelf) => standing(shelf, state.moment));
  const marks = [...attitudes, ...nested].map(({ key, value, from }) => [key, value, from === state.moment]);
  draw($("theory"), [state.agent, marks], () => [
    gradedList("Conclusions", attitudes.filter(({ value }) => value[1])),
    gradedList("Attitudes", attitudes.filter(({ value }) => !value[1])),
    nestedLists(nested),
    !marks.length && remark("Nothing yet."),
    shelves.some(isLimited) && remark("There is more than is recorded. Ask in the console, as with tom.believes([ann,bob], X)."),
  ]);
}

export const startTheory = () => views.push(drawTheory);
