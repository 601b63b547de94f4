// The demo's live view of each agent's mind, and of the share_tom messages between them.

import { pause, request, untilVisible } from "./api.js";
import { $, avatar, draw, h } from "./dom.js";
import { graded, withoutAnnotations } from "./kit/terms.js";
import { exactTime, number, say } from "./words.js";

const MESSAGES_SHOWN = 30;

export async function watchMinds() {
  for (;;) {
    // The session's own watch reports an office that is down.
    const seen = await request("GET", "demo/minds").catch(() => null);
    if (seen) show(seen);
    await pause(1);
    await untilVisible();
  }
}

function show({ minds, messages }) {
  const held = minds.map(({ title, conclusions, attitudes }) => ({
    title,
    conclusions: rounded(conclusions),
    attitudes: rounded(attitudes),
  }));
  draw($("minds"), held, () => held.map(mind));
  $("no-messages").hidden = messages.length > 0;
  draw($("wire"), messages.slice(-MESSAGES_SHOWN).reverse(), (latest) => latest.map(message));
}

const figure = (written) => number(Number(written), { minimumFractionDigits: 2, maximumFractionDigits: 2 });

const rounded = (beliefs) => Object.entries(beliefs).map(([term, value]) => [term, value.toFixed(2)]);

function mind({ title, conclusions, attitudes }) {
  const empty = !conclusions.length && !attitudes.length;
  return h(
    "li",
    {},
    h("h3", {}, avatar(title), h("bdi", {}, title), empty && h("span", { class: "small" }, say("Nothing yet"))),
    conclusions.map(([term, certainty]) => graded(term, certainty, figure(certainty), true)),
    attitudes.map(([term, certainty]) => graded(term, certainty, figure(certainty))),
  );
}

function message({ at, from, to, content }) {
  const route = h("span", {}, h("bdi", {}, from), " → ", h("bdi", {}, to));
  const certainty = content.match(/[[,]certainty\(([\d.E-]+)\)/)?.[1];
  const gist = h("code", {}, withoutAnnotations(content));
  const outcome = h("span", { class: "small" }, certainty ? figure(certainty) : say("withdrawn"));
  return h(
    "li",
    {},
    h("p", {}, route, h("span", { class: "small" }, exactTime(at))),
    h("details", {}, h("summary", {}, gist, outcome), h("code", {}, content)),
  );
}
