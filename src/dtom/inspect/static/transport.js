// Moving through time: within what was recorded, and at its end by running the agents on.

import { $, draw, h } from "./kit/dom.js";
import { counted } from "./kit/text.js";
import { order } from "./connection.js";
import { lastMoment, momentOf, run, valueOn } from "./recording.js";
import { IS_LIVE, state, tag, timeOf, update, views } from "./state.js";

const SPEEDS = [1, 2, 5, 20, 50, 200, 1000, 0];
const MILLISECONDS_A_FRAME = 40;
const USUAL_REPLAY = 20;
const FASTEST_REPLAY = 5000;
const MODES = {
  running: ["Running", "good"],
  paused: [IS_LIVE ? "Paused" : "Cut short", ""],
  idle: ["Nothing left to do", "warm"],
  ended: ["Ended", "warm"],
};

let replay = null;

const isAtEnd = () => state.moment === lastMoment();
const isRunning = () => state.status.mode === "running";
const canGoOn = () => IS_LIVE && ["paused", "running"].includes(state.status.mode);

export function goTo(wanted) {
  const moment = Math.max(run.firstMoment, Math.min(lastMoment(), wanted));
  update({ moment, isFollowing: moment === lastMoment(), frame: null, place: null });
}

export function halt() {
  clearInterval(replay);
  replay = null;
  if (isRunning()) order({ do: "pause" });
  update();
}

function play() {
  if (isAtEnd() && canGoOn()) return order({ do: "run" });
  if (isAtEnd()) goTo(run.firstMoment);
  let place = state.moment;
  replay = setInterval(() => {
    place += ((+$("speed").value || FASTEST_REPLAY) * MILLISECONDS_A_FRAME) / 1000;
    if (Math.floor(place) !== state.moment) goTo(Math.floor(place));
    if (isAtEnd()) halt(), canGoOn() && play();
  }, MILLISECONDS_A_FRAME);
  update();
}

function step(by) {
  halt();
  const agent = $("only").checked ? state.agent : "";
  let moment = state.moment + by;
  while (agent && momentOf(moment) && momentOf(moment)[1] !== agent) moment += by;
  goTo(moment);
  if (moment > lastMoment() && canGoOn()) order({ do: "step", agent });
}

function caption() {
  const { mode, stop } = state.status;
  const agent = momentOf(state.moment)[1];
  const what = agent ? `after a cycle of ${agent}` : state.moment ? "" : "the start";
  return [
    isAtEnd() ? tag(...MODES[mode]) : tag("Looking back"), " ",
    h("b", {}, `Moment ${counted(state.moment)}`), isAtEnd() || ` of ${counted(lastMoment())}`, ` · ${timeOf(state.moment)}`,
    stop && isAtEnd() ? [" · ", h("b", { class: "bad" }, `${stop.agent} stopped at ${stop.at}`)] : what && ` · ${what}`,
  ].filter((part) => part !== true);
}

const speeds = (chosen) => SPEEDS.map((speed) => h("option", { value: speed, selected: speed === chosen }, speed ? `${counted(speed)} a second` : "Full speed"));

function drawTransport() {
  $("play").textContent = replay || isRunning() ? "Pause" : isAtEnd() && canGoOn() ? "Run" : "Play";
  $("back").disabled = state.moment === run.firstMoment;
  $("on").disabled = isAtEnd() && !canGoOn();
  draw($("speed"), state.status.speed ?? USUAL_REPLAY, speeds);
  $("only-name").textContent = `Only ${state.agent ?? ""}`;
  Object.assign($("place"), { min: run.firstMoment, max: lastMoment(), value: state.moment });
  draw($("caption"), [state.moment, lastMoment(), state.status], caption);
  $("dropped").textContent = [
    run.firstMoment && `The first ${counted(run.firstMoment)} moments, with ${counted(run.firstEntry - 1)} events, have been dropped to bound memory.`,
    valueOn("limits", "behind", state.moment) && "Artifacts, grids, organisations and nested beliefs are large, so they lag behind at this moment.",
  ].filter(Boolean).join(" ");
  $("dropped").hidden = !$("dropped").textContent;
}

export function startTransport() {
  $("speed").onchange = () => IS_LIVE && order({ do: "speed", speed: +$("speed").value });
  $("play").onclick = () => (replay || isRunning() ? halt() : play());
  $("back").onclick = () => step(-1);
  $("on").onclick = () => step(1);
  $("place").oninput = ({ target: { valueAsNumber } }) => (halt(), goTo(valueAsNumber));
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isForOthers = event.target.matches("input:not([type=checkbox]), select, .scroll") || event.altKey || event.metaKey;
    if (by && !isForOthers) step(by);
  });
  new ResizeObserver(() => document.body.style.setProperty("--covered", `${$("transport").offsetHeight}px`)).observe($("transport"));
  views.push(drawTransport);
}
