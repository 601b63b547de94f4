// Where a live run is to stop.

import { $, draw, h } from "./kit/dom.js";
import { order, showTrouble } from "./connection.js";
import { lastMoment, valueOn } from "./recording.js";
import { IS_LIVE, placeText, state, update, views } from "./state.js";

const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

export const isStop = (kind, stop) => state.status.stops?.[kind].some((each) => isSame(each, stop)) ?? false;

async function changeStops(changes) {
  const before = state.status.stops;
  const stops = { ...before, ...changes };
  update({ status: { ...state.status, stops } });
  const isTaken = await order({ do: "stops", ...stops });
  if (!isTaken) update({ status: { ...state.status, stops: before } });
  return isTaken;
}

/** `kind` is "lines" or "beliefs". */
export function toggleStop(kind, stop) {
  const others = state.status.stops[kind].filter((each) => !isSame(each, stop));
  return changeStops({ [kind]: isStop(kind, stop) ? others : [...others, stop] });
}

function drawStops() {
  const { marked, failures, lines, beliefs } = state.status.stops;
  $("stop-marked").checked = marked;
  $("stop-failures").checked = failures;
  const count = lines.length + beliefs.length + failures;
  $("show-stops").textContent = count ? `Stops (${count})` : "Stops";
  const chip = (kind, stop, text) =>
    h("button", { type: "button", class: "chip mono", "aria-label": `Remove the stop at ${text}`, onclick: () => toggleStop(kind, stop) }, `${text} ✕`);
  draw($("stop-list"), [lines, beliefs], () => [
    lines.map((line) => chip("lines", line, placeText(line))),
    beliefs.map((stop) => chip("beliefs", stop, stop[0] ? `${stop[1]} in ${stop[0]}` : stop[1])),
  ]);
}

export function startStops() {
  $("show-stops").hidden = !IS_LIVE;
  if (!IS_LIVE) return;
  $("show-stops").onclick = () => $("show-stops").setAttribute("aria-expanded", !($("stops").hidden = !$("stops").hidden));
  $("stop-marked").onchange = ({ target }) => changeStops({ marked: target.checked });
  $("stop-failures").onchange = ({ target }) => changeStops({ failures: target.checked });
  $("stops").onsubmit = async (event) => {
    event.preventDefault();
    const text = $("new-stop").value.trim();
    const [, file, line] = text.match(/^(.*[^:]):(\d+)$/) ?? [];
    if (file && valueOn("sources", file, lastMoment()) == null) return showTrouble(`The run has no source called ${file}.`);
    const stop = file ? ["lines", [file, +line]] : ["beliefs", ["", text]];
    if (text && (isStop(...stop) || (await toggleStop(...stop)))) $("new-stop").value = "";
  };
  views.push(drawStops);
}
