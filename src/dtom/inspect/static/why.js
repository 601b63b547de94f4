// "Why?": from a belief, an event or a message back through what caused it.

import { $, draw, h } from "./kit/dom.js";
import { splitAnnotations, term } from "./kit/terms.js";
import { counted, twoPlaces } from "./kit/text.js";
import { isUnplanned } from "./events.js";
import { entryOf, everOn, momentOf, run, standing } from "./recording.js";
import { IS_LIVE, askWhy, chooseAgent, link, placeText, remark, state, timeOf, update, views } from "./state.js";
import { isStop, toggleStop } from "./stops.js";
import { goTo, halt } from "./transport.js";

const LINKS_AT_ONCE = 12;
const MOST_RELATED = 6;

const who = (name) => h("b", {}, name);

function showPlace(agent, place) {
  chooseAgent(agent, { tab: "agent", place });
  queueMicrotask(() => $("source").scrollIntoView({ block: "nearest" }));
}

const placeLink = (agent, place) => place && link(placeText(place), () => showPlace(agent, place));

/** What the agent knew of the predicate when the condition was tested. */
function related({ agent, moment }, name, areRulesShown) {
  if (moment < run.firstMoment) return null;
  const isOfIt = ({ key }) => key === name || key.startsWith(`${name}(`) || key.startsWith(`${name} `);
  const [now, before] = [moment, Math.max(run.firstMoment, moment - 1)].map((at) => standing(`beliefs/${agent}`, at).filter(isOfIt));
  const held = [...new Map([...before, ...now].map((item) => [item.key, item])).values()];
  const rules = standing(`rules/${agent}`, moment).filter(isOfIt);
  const isOwn = (item) => item.value[0] === "[source(self)]"; // which may be just what was not asked for
  const rows = [
    ...held.map((item) => [term(item.key + item.value[0], isOwn(item)), " ", link("why?", () => askWhy({ agent, belief: item }))]),
    ...(areRulesShown ? [] : rules.map(({ key }) => term(key))),
  ];
  if (!rows.length) return !rules.length && remark(`It had no belief or rule ${name}.`);
  return [remark("It believed:"), h("ul", {}, rows.slice(0, MOST_RELATED).map((row) => h("li", {}, row))),
    rows.length > MOST_RELATED && remark(`and ${counted(rows.length - MOST_RELATED)} more`)];
}

function falsePart(choice, { written, filled, about, rules }) {
  return [
    h("p", {}, h("code", { class: "false" }, written), " was false", filled !== written && [", as ", term(filled)]),
    rules?.map((rule) => h("div", { class: "option" }, remark("In the rule for ", term(rule.rule)), falsePart(choice, rule))),
    about && related(choice, about, rules?.length),
  ];
}

function optionsOf(choice) {
  const { options, more, near } = choice.detail;
  const option = (each, verdict) => h("div", { class: "option" }, h("p", {}, term(each.trigger, true), " ", placeLink(choice.agent, each.place)), verdict);
  const verdict = (each) => (each.chosen ? h("p", { class: "good" }, "was chosen") : each.false ? falsePart(choice, each.false) : h("p", { class: "bad" }, "Its trigger does not match."));
  return [
    options.length === 1 && options[0].chosen ? null : options.map((each) => option(each, verdict(each))),
    more && remark(`${counted(more)} more were tried.`),
    near?.map((each) => option(each, h("p", { class: "bad" }, "It has another name, number of arguments or namespace."))),
  ];
}

function eventWords({ agent, text, detail: isSignal }) {
  const [, operator, rest] = text.match(/^([+\-^][!?]?)([^]*)/);
  const words = { "+": isSignal ? "got the signal" : "came to believe", "-": "lost the belief", "+!": "got the goal", "+?": "had to find out", "-!": "had to handle the failure of", "-?": "had to handle the failure of" };
  return [who(agent), ` ${words[operator] ?? operator} `, term(rest)];
}

function fusionWords({ agent, text, detail: { certainty, arithmetic, evidence, more } }) {
  const holder = ([attitude, sure, cause]) => h("li", {}, term(attitude), ` ${twoPlaces(sure)} `, cause && link("why?", () => askWhy({ entry: cause })));
  return [who(agent), certainty == null ? " had no more evidence on " : " fused its evidence on ", term(text), certainty != null && ` to ${twoPlaces(certainty)}`,
    evidence.length && h("div", { class: "option" }, h("ul", {}, evidence.map(holder)), more && remark(`and ${counted(more)} more`),
      h("p", { class: "small mono arithmetic" }, arithmetic.replaceAll(";  ", "\n")))];
}

function failureWords(entry) {
  const [error, message] = entry.detail;
  const asked = error === "test_goal_failed" && entryOf(entry.cause)?.text.match(/^\?([^([\s]+)/)?.[1];
  return [who(entry.agent), " failed in ", term(entry.text), h("p", { class: "bad" }, message || error), asked && h("div", { class: "option" }, related(entry, asked))];
}

const WORDS = {
  event: eventWords,
  fusion: fusionWords,
  step: ({ agent, text }) => [who(agent), " ran the step ", term(text)],
  choice: (entry) => [who(entry.agent), isUnplanned(entry) ? " found no plan for " : " chose a plan for ", term(entry.text), optionsOf(entry)],
  failure: failureWords,
  sent: ({ agent, text, detail: [performative, receiver] }) => [who(agent), ` sent ${performative} `, term(text), " to ", who(receiver)],
  received: ({ agent, text, detail: [performative, sender] }) => [who(agent), ` received ${performative} `, term(text), " from ", who(sender)],
  work: ({ agent, text }) => [who(text), agent ? [" carried out an action of ", who(agent)] : " worked by itself, as on a timer"],
  hand: ({ agent, text }) => ["You gave ", who(agent), " ", h("code", {}, text)],
  print: ({ agent, text }) => [who(agent), " printed ", h("code", {}, text)],
  warning: ({ agent, text }) => [who(agent), " warned ", h("code", {}, text.split("\n")[0])],
  created: ({ agent }) => [who(agent), " was created"],
  removed: ({ agent }) => [who(agent), " was removed"],
};

function linkOf(entry) {
  const place = entry.kind === "step" ? entry.detail : entry.kind === "choice" && entry.detail.options.find((it) => it.chosen)?.place;
  const visit = () => (halt(), goTo(entry.moment), entry.agent && entry.kind !== "work" && chooseAgent(entry.agent));
  return h("li", {}, WORDS[entry.kind](entry),
    h("p", { class: "where" }, momentOf(entry.moment) && link(`moment ${counted(entry.moment)}, ${timeOf(entry.moment)}`, visit), placeLink(entry.agent, place)));
}

/** Where a chain ends, when its last link has no cause on record. */
function origin(text, kind) {
  const source = text.match(/artifact_name\(([^)]*)\)/)?.[1];
  if (kind === "received") return "It came from outside this run, or was sent before the recording began.";
  if (kind === "choice" && text.startsWith("^")) return "The goal had changed its state.";
  if (kind === "choice") return "That was there from the start: in the program, or the project's file.";
  if (source) return `It is perceived from the artifact ${source}.`;
  if (text.includes("source(percept)")) return "It is a percept.";
  return kind === "event" ? "That came from a timer, or from Python." : null;
}

function chainFrom(number, length) {
  const links = [];
  let entry = entryOf(number);
  for (; entry && links.length < length; entry = entryOf(entry.cause)) {
    if (entry.choice || !entry.text.startsWith("+!kqml_received(")) links.push(entry);
  }
  const last = links.at(-1);
  const end = entry ? link("Further back", () => update({ why: { ...state.why, length: length + LINKS_AT_ONCE } }))
    : !last || last.cause ? "What came before has been dropped." : origin(last.text, last.kind);
  return h("ol", { class: "chain" }, links.map(linkOf), end && h("li", { class: "small" }, end));
}

const sourcesIn = (text) => splitAnnotations(text).at(-2)?.match(/(?<=[[,])source\([^()[\]]*/g) ?? ["source(self"];

/** What last gave a belief each source that it still has, newest first. Its latest change may have taken one away. */
function groundsOf(agent, belief) {
  const unexplained = new Set(belief.value.flatMap((annotations) => sourcesIn(belief.key + annotations)));
  const found = [];
  for (const { key, from, cause } of everOn(`beliefs/${agent}`).toReversed()) {
    const text = key === belief.key && from <= belief.from && (entryOf(cause)?.text ?? "");
    if (text && !text.startsWith("-") && sourcesIn(text).filter((source) => unexplained.delete(source)).length) found.push(cause);
  }
  return found.length || entryOf(belief.cause)?.text.startsWith("-") ? found : [belief.cause];
}

function reasons({ entry, belief, agent, isGone, isAttitude, claim, ground, length = LINKS_AT_ONCE }) {
  if (claim) return [h("p", {}, claim), h("ol", { class: "chain" }, h("li", {}, ground))];
  if (!belief) return chainFrom(entryOf(entry)?.choice?.number ?? entry, length);
  const [cause, ...others] = isGone ? [belief.endedBy] : isAttitude ? [belief.cause] : groundsOf(agent, belief);
  const text = isAttitude ? belief.key : belief.key + belief.value[0];
  const stop = [agent, belief.key];
  const outcome = entryOf(cause)?.choice;
  return [
    h("p", {}, who(agent), isGone ? " no longer believes " : " believes ", term(text), " ",
      IS_LIVE && !isAttitude && link(isStop("beliefs", stop) ? "Don't stop at its change" : "Stop at its change", () => toggleStop("beliefs", stop))),
    cause ? chainFrom(cause, length) : remark(origin(text) ?? "It did so when it started, or when the recording did."),
    others.length && [h("h3", {}, "It also has it as"), h("ul", {}, others.slice(0, MOST_RELATED).map((it) => h("li", {}, term(entryOf(it).text.slice(1)), " ", link("why?", () => askWhy({ entry: it })))))],
    (outcome?.detail.options.length || outcome?.detail.near?.length) && [h("h3", {}, "What came of it"), h("ol", { class: "chain" }, linkOf(outcome))],
  ];
}

export function startWhy() {
  let asked = null;
  $("close-why").onclick = () => update({ why: null });
  addEventListener("keydown", ({ key }) => key === "Escape" && update({ why: null }));
  views.push(() => {
    const { why } = state;
    $("why").hidden = !why;
    if (!why) return;
    const subject = [why.entry, why.agent, why.belief?.key, why.belief?.from, why.isGone, why.claim].join();
    const outcome = entryOf(why.entry ?? why.belief?.cause)?.choice?.number;
    draw($("reasons"), [subject, why.length, outcome, state.status.stops?.beliefs], () => reasons(why));
    if (subject !== asked) $("reasons").scrollTop = 0;
    asked = subject;
  });
}
