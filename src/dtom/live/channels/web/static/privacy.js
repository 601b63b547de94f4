// Consent, export and erasure.

import { $, answerTo, confirmed, h } from "./dom.js";
import { listed, say } from "./words.js";

const OPTING_OUT = {
  reporting: () => ({
    title: say("Stop reporting on colleagues?"),
    text: say("All that you have said about colleagues is taken back. Opting in again won’t restore it."),
  }),
  reported_on: () => ({
    title: say("Stop colleagues reporting on you?"),
    text: say("What colleagues have said about you is dropped. Opting in again won’t restore it."),
  }),
  research: () => ({
    title: say("Leave the study?"),
    text: say("Your questionnaires are deleted, and nothing of yours is in any later export or report. Opting in again won’t restore it."),
  }),
};
let askedUnder;

export function showPrivacy({ me, rules }) {
  for (const list of document.querySelectorAll("[data-rules]")) list.replaceChildren(...rules.map((it) => h("li", {}, it)));
  showChoices($("consent"), me.consent);
  for (const it of document.querySelectorAll("[data-notice]")) Object.assign(it, { textContent: me.notice?.text, hidden: !me.notice });
  $("notice").hidden = !me.notice;
  $("notice-version").textContent = say("Notice, version {0}", me.notice?.version);
  if (!me.ask_consent) $("welcome").close(); // answered on another device
  const topics = listed(me.topics.map(({ title }) => title));
  $("welcome-topics").textContent = say("Your agent estimates how you are doing ({0}), and shows that to you alone.", topics);
}

export function bindPrivacy(session) {
  $("consent").onchange = ({ target }) => choose(session, target.name, target.checked);
  $("export").onclick = () => download(session, "html");
  $("export-json").onclick = () => download(session, "json");
  $("erase").onclick = () => erase(session);
}

/** Once for each visit, and again if the organiser's notice changes meanwhile. */
export async function askConsent(session, isFirst) {
  const { ask_consent: isAsked, consent, notice } = session.view.me;
  const isNews = isFirst || askedUnder !== notice?.version;
  askedUnder = notice?.version;
  if (!isAsked || !isNews || $("welcome").open) return;
  const form = $("welcome").querySelector("form");
  showChoices(form, consent);
  if (!(await answerTo($("welcome")))) return;
  const choices = {};
  for (const name of Object.keys(OPTING_OUT).filter((it) => it in consent)) {
    const loses = consent.answered && consent[name] && !form.elements[name].checked;
    choices[name] = loses ? !(await agreesToLose(name)) : form.elements[name].checked;
  }
  await session.attempt("POST", "consent", { ...choices, first: true, notice: askedUnder });
}

function showChoices(form, consent) {
  for (const name of Object.keys(OPTING_OUT)) {
    form.elements[name].checked = consent[name];
    form.elements[name].closest(".choice").hidden = !(name in consent);
  }
}

const agreesToLose = (name) => confirmed({ ...OPTING_OUT[name](), yes: say("Opt out"), danger: true });

async function choose(session, name, on) {
  const meant = on || (await agreesToLose(name));
  const saved = meant && (await session.attempt("POST", "consent", { [name]: on, notice: session.view.me.notice?.version }));
  showChoices($("consent"), saved || session.view.me.consent);
}

async function download(session, format) {
  const data = await session.attempt("GET", `export?format=${format}`);
  if (!data) return;
  const [text, type] = format === "html" ? [data, "text/html"] : [JSON.stringify(data, null, 2), "application/json"];
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: `dtom-${session.view.me.name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function erase(session) {
  const meant = await confirmed({
    title: say("Erase your data?"),
    text: say("This erases your reports, also at colleagues’ agents, what others said about you, and your trend. It can’t be undone. Your sign-in and your choices stay."),
    yes: say("Erase everything"),
    danger: true,
  });
  if (meant) await session.attempt("DELETE", "me");
}
