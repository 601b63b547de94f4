// The messages up to the slider's time.

import { $, fill, h } from "./kit/dom.js";
import { sequenceView } from "./kit/sequence.js";
import { counted } from "./kit/text.js";
import { AGENTS, DATA, agentOptions, rankOf, state, titleOf, views, when } from "./state.js";

const MOST_AGENTS_TOGETHER = 14;

function describeMessage([frame, at, sender, receivers, lost, performative, text]) {
  return {
    time: when(at),
    sender,
    receivers: DATA.groups[receivers],
    lost: DATA.groups[lost],
    text: performative === "share_tom" ? text : `${performative} ${text}`,
    isNew: frame === state.frame,
  };
}

export function startMessages() {
  const show = sequenceView($("sequence"), { describe: describeMessage, titleOf, rankOf });
  const drawMessages = (changes) => {
    if ("agent" in changes && $("party").value) $("party").value = state.agent;
    const party = $("party").value;
    const isShown = ([frame, , sender, receivers]) =>
      frame <= state.frame && (!party || sender === party || DATA.groups[receivers].includes(party));
    show(DATA.messages.filter(isShown), party);
  };
  const leftOut = DATA.leftOut ? ` The run's last ${counted(DATA.leftOut)} messages are not in this page.` : "";
  $("sequence-note").textContent = `Each is a share_tom, unless it says otherwise.${leftOut}`;
  fill($("party"), h("option", { value: "" }, "Everyone"), agentOptions());
  $("party").value = AGENTS.size > MOST_AGENTS_TOGETHER ? state.agent : "";
  $("party").onchange = () => drawMessages({});
  views.push(drawMessages);
}
