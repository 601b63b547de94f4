// A live run: news comes by long polling, and commands go one at a time.

import { $ } from "./kit/dom.js";
import { lastMoment, run, takeIn } from "./recording.js";
import { DATA, state, update } from "./state.js";

const SHORTEST_REST = 40;
const LONGEST_CLICK = 1000;
const GONE = "The run does not answer. What it sent can still be looked through.";

const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function showTrouble(text) {
  $("trouble").textContent = text;
  $("trouble").hidden = !text;
}

export function hear(news) {
  takeIn(news);
  const moment = state.isFollowing ? lastMoment() : Math.max(state.moment, run.firstMoment);
  const { stop } = news.status;
  const hasJustStopped = stop && state.isFollowing && (moment !== state.moment || !state.status.stop);
  update({ status: news.status, moment, ...(hasJustStopped && { agent: stop.agent, tab: "agent", frame: null, place: null }) });
}

export async function listen() {
  let pressedAt = -Infinity;
  addEventListener("pointerdown", () => (pressedAt = performance.now()));
  addEventListener("pointerup", () => (pressedAt = -Infinity));
  for (;;) {
    const query = new URLSearchParams({ cursor: JSON.stringify(run.cursor), status: state.status.version });
    const news = await fetch(`news?${query}`).then((reply) => reply.json(), () => null);
    if (news && news.run !== DATA.run) return location.reload();
    while (performance.now() - pressedAt < LONGEST_CLICK) await rest(SHORTEST_REST); // a row that is redrawn loses its click
    const began = performance.now();
    if (news) hear(news);
    if (!news || $("trouble").textContent === GONE) showTrouble(news ? "" : GONE);
    await null; // the drawing
    await rest(news ? Math.max(SHORTEST_REST, 4 * (performance.now() - began)) : 1000);
  }
}

let latestCommand = Promise.resolve();

/** Gives {answer} or {error}. */
export function command(body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const answerOf = (reply) => reply.json().catch(() => ({ error: reply.statusText }));
  return (latestCommand = latestCommand.then(() => fetch("command", options).then(answerOf, () => ({ error: GONE }))));
}

export async function order(body) {
  const { error } = await command(body);
  showTrouble(error ?? "");
  return !error;
}
