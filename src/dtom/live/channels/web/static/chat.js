// The message box and the one-tap check-ins.

import { $, answerTo, confirmed, draw, h, icon } from "./dom.js";
import { capitalised, filled, say } from "./words.js";

const SIDES = ["holds", "denies"];

export function bindChat(conversation) {
  const box = $("message");
  $("composer").onsubmit = (event) => {
    event.preventDefault();
    const text = box.value.trim().toWellFormed();
    box.value = "";
    if (text.toLowerCase() === "/export") $("export").click();
    else if (text) conversation.tell(text);
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    $("composer").requestSubmit();
  };
}

export function showChat(session, conversation) {
  const { me, reads_text: readsText } = session.view;
  $("message").placeholder = readsText ? say("How are things?") : say("Type a command, such as /help");
  const choices = choicesOf(me);
  draw($("scales"), [session.serial, choices], () => [scale(me, conversation)]);
  draw($("shortcuts"), [session.serial, choices, session.colleagues.length], () => [
    ...choices.map((choice) =>
      sideButton(choice, choice.me, { onclick: () => conversation.checkIn(choice.me, me.name, choice) }),
    ),
    session.colleagues.length > 0 &&
      h("button", { onclick: () => checkInOnColleague(session, conversation) }, icon("colleague"), say("A colleague…")),
  ]);
}

/** On the first topic. Another is rated in words, by its name. */
function scale({ name, topics: [topic] }, conversation) {
  const button = (level) => {
    const words = say("{0}: {1} out of 10", topic.title, level);
    const onclick = () => conversation.checkIn(words, name, { topic: topic.name, level });
    return h("button", { onclick, "aria-label": words, tabindex: level ? -1 : 0 }, String(level));
  };
  const ends = h("p", { class: "small" }, h("span", {}, say("{0} now: 0 is none", topic.title)), h("span", {}, say("10 is the most")));
  return h("div", { class: "scale", role: "toolbar", "aria-label": topic.title, onkeydown: step }, ends, ...Array.from({ length: 11 }, (_, level) => button(level)));
}

/** The scale is one stop for Tab, and the arrow keys move along it. */
function step({ key, target }) {
  const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  if (!next?.matches("button")) return;
  [target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

const choicesOf = ({ topics }) =>
  topics.flatMap((topic) => SIDES.map((side) => ({ topic: topic.name, side, ...topic[side] })));

const sideButton = ({ side }, words, attributes) =>
  h("button", { class: side, ...attributes }, icon(side), capitalised(words));

async function checkInOnColleague(session, conversation) {
  if (!session.view.me.consent.reporting && !(await optedIn(session))) return;
  const list = $("colleague-name");
  const choices = choicesOf(session.view.me);
  draw(list, session.colleagues, (colleagues) => [
    h("option", { value: "" }, say("Choose…")),
    ...colleagues
      .toSorted((a, b) => a.title.localeCompare(b.title))
      .map(({ id, title }) => h("option", { value: id }, title)),
  ]);
  list.value = "";
  $("colleague-sides").replaceChildren(...choices.map((choice, value) => sideButton(choice, choice.word, { value })));
  const choice = choices[await answerTo($("colleague"))];
  if (choice) conversation.checkIn(capitalised(filled(choice.other, list.selectedOptions[0].text)), list.value, choice);
}

async function optedIn(session) {
  const agreed = await confirmed({
    title: say("Report on colleagues?"),
    text: `${say("You have not opted in to this.")} ${$("consent-reporting-meaning").textContent.trim()}`,
    yes: say("Opt in"),
  });
  return agreed && session.attempt("POST", "consent", { reporting: true });
}
