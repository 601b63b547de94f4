// Each holder's stance on a topic, and how its weight in the sum came about.

import { h } from "./kit/dom.js";
import { twoPlaces } from "./kit/text.js";
import { rolesOf, stanceAt, state, titleOf, when } from "./state.js";

const signed = (number) => (number <= -0.005 ? "−" : "+") + twoPlaces(Math.abs(number));

function weighing({ z, added, cap, left }) {
  const earlier = z - added;
  const sum = Math.abs(z) >= cap - 1e-3 ? `${signed(added)} with any earlier reports, capped at ${signed(z)}`
    : Math.abs(earlier) < 0.005 ? `${signed(added)} from this report`
    : `${signed(added)} from this report, ${signed(earlier)} from earlier ones`;
  return left < 0.995 ? `${sum}; faded × ${twoPlaces(left)}` : sum;
}

export function evidenceTable(topic) {
  const evidence = topic.holders.map(([id, changes]) => [id, stanceAt(topic, changes, state.frame)]).filter(([, stance]) => stance);
  if (!evidence.length) return h("p", { class: "small" }, "None yet.");
  const hasWeights = evidence.some(([, stance]) => stance.z != null);
  const headings = ["Holder", "Says", "γ", "At", ...(hasWeights ? ["z"] : [])];
  const rows = ([id, stance]) => [
    h("tr", { class: stance.z != null && "weighed" },
      h("td", {}, titleOf(id), rolesOf(id)),
      h("td", { class: stance.affirms ? "says-yes" : "says-no" }, stance.affirms ? "yes" : "no"),
      h("td", {}, twoPlaces(stance.certainty)),
      h("td", {}, when(stance.at)),
      hasWeights && h("td", {}, stance.z == null ? "rated" : signed(stance.z * stance.left))),
    stance.z != null && h("tr", { class: "weighing" }, h("td", { colspan: headings.length }, weighing(stance))),
  ];
  return h("table", {},
    h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, evidence.map(rows)),
    h("caption", { class: "small" }, "Each holder's latest report.", hasWeights && " z is what the holder adds to the log-odds."));
}
