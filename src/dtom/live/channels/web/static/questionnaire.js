// The study's questionnaire, while a round of it is open.

import { announce } from "./banner.js";
import { $, answerTo, draw, h } from "./dom.js";
import { say } from "./words.js";

export function showQuestionnaire(session) {
  const { questionnaire } = session.view;
  $("asked").hidden = !questionnaire;
  if (!questionnaire) return;
  $("asked-title").textContent = $("questions-title").textContent = questionnaire.title;
  $("asked-open").onclick = () => ask(session, questionnaire);
}

async function ask(session, { round, intro, scale, questions }) {
  Object.assign($("questions-intro"), { textContent: intro, hidden: !intro });
  const step = (name, words, value) => h("label", {}, h("input", { type: "radio", name, value }), words);
  // What was ticked stays, if they close it or it fails to go.
  draw($("questions-list"), [session.serial, round, questions], () =>
    questions.map(({ id, text }) =>
      h("fieldset", {}, h("legend", {}, text), h("div", { class: "picks" }, ...scale.map((words, value) => step(id, words, value)))),
    ),
  );
  if (!(await answerTo($("questions")))) return;
  const ticked = [...$("questions-list").querySelectorAll(":checked")].map(({ name, value }) => [name, Number(value)]);
  if (await session.attempt("POST", "questionnaire", Object.fromEntries(ticked))) announce(say("Thank you."));
}
