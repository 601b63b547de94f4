// The messages so far. One that went to several agents in a row is drawn once.

import { $ } from "./kit/dom.js";
import { sequenceView } from "./kit/sequence.js";
import { withoutAnnotations } from "./kit/terms.js";
import { entriesUpTo, everOn, run } from "./recording.js";
import { askWhy, state, timeOf, update, views } from "./state.js";

function sendings(party) {
  const found = [];
  for (const entry of entriesUpTo("messages", state.moment)) {
    const [performative, receiver] = entry.detail;
    if (party && party !== entry.agent && party !== receiver) continue;
    const last = found.at(-1);
    const isCopy = last?.entry.cause === entry.cause && last.entry.agent === entry.agent && last.entry.text === entry.text && last.performative === performative;
    if (isCopy) last.receivers.push(receiver);
    else found.push({ entry, performative, receivers: [receiver] });
  }
  return found;
}

const describeSending = ({ entry, performative, receivers }) => ({
  number: entry.number,
  time: timeOf(entry.moment),
  sender: entry.agent,
  receivers,
  text: `${performative} ${withoutAnnotations(entry.text)}`,
  isNew: entry.moment === state.moment,
});

export function startMessages() {
  const rankOf = (name) => everOn("agents").findIndex(({ key }) => key === name);
  const show = sequenceView($("sequence"), { describe: describeSending, rankOf, onPick: ({ number }) => askWhy({ entry: number }) });
  let shown = "";
  $("only-party").onchange = () => update();
  views.push(() => {
    if (state.tab !== "messages") return;
    const party = $("only-party").checked && state.agent;
    const wanted = JSON.stringify([state.moment, run.firstMoment, party, $("sequence").clientWidth]);
    $("party-name").textContent = `Only those of ${state.agent}`;
    if (wanted !== shown) show(sendings(party), party);
    shown = wanted;
  });
}
