// An agent's intentions as stacks, and the source with the chosen frame's line and bindings.

import { $, draw, h, set } from "./kit/dom.js";
import { term } from "./kit/terms.js";
import { counted, several } from "./kit/text.js";
import { entriesUpTo, lastMoment, standing, valueOn } from "./recording.js";
import { IS_LIVE, askWhy, bindings, link, placeText, remark, state, update, views } from "./state.js";
import { isStop, toggleStop } from "./stops.js";

const TOKEN = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$(?![^])))|(?<string>"(?:\\.|[^"\\\n])*")|(?<variable>(?<![\p{L}\d_])[\p{Lu}_][\p{L}\d_]*)|(?<action>(?<![\p{L}\d_)\]])\.\p{Ll}[\w.]*\w)|(?<goal>[+\-^]?(?:!!?|\?)|<-|:-)/gmu;
const LINES_AROUND = 1000;

function stacks() {
  const found = new Map();
  const items = standing(`intentions/${state.agent}`, state.moment);
  for (const { key, value } of items) if (!key.includes("/")) found.set(key, { id: +key, state: value[0], depth: value[1], frames: [] });
  for (const { key, value: [event, step, place, pairs], cause, from } of items.filter(({ key }) => key.includes("/"))) {
    const [id, depth] = key.split("/");
    found.get(id)?.frames.push({ key, depth: +depth, event, step, place, pairs, cause, from });
  }
  for (const { frames } of found.values()) frames.sort((a, b) => b.depth - a.depth);
  return [...found.values()].sort((a, b) => a.id - b.id);
}

/** The one that was clicked, or else the top of the intention that moved last. */
function chosenFrame(intentions) {
  const clicked = intentions.flatMap(({ frames }) => frames).find(({ key }) => key === state.frame);
  const tops = intentions.map(({ frames }) => frames[0]).filter(Boolean);
  return clicked ?? tops.reduce((a, b) => (b.from > a.from ? b : a), tops[0]);
}

function frameRow(frame, isChosen) {
  const choose = () => update({ frame: frame.key, place: null });
  return h("li", { class: "item frame", "aria-current": isChosen, tabindex: 0, onclick: choose, onkeyup: ({ key }) => key === "Enter" && choose() },
    frame.cause && link("why?", () => askWhy({ entry: frame.cause })),
    term(frame.event), frame.step && [h("span", { class: "place" }, " at "), term(frame.step)], " ", h("span", { class: "place" }, placeText(frame.place)),
    isChosen && !valueOn("sources", frame.place?.[0], lastMoment()) && bindings(frame.pairs));
}

function drawIntentions() {
  if (state.tab !== "agent") return;
  const intentions = stacks();
  const frame = chosenFrame(intentions);
  const unlisted = valueOn(`pending/${state.agent}`, "", state.moment)?.[2];
  draw($("intentions"), [intentions, frame?.key, unlisted], () => [
    intentions.map(({ id, state: doing, depth, frames }) =>
      h("div", { class: "intention" }, h("p", { title: doing }, h("b", {}, `#${id}`), h("span", { class: "small" }, ` ${doing}`)),
        h("ol", {}, frames.map((each) => frameRow(each, each === frame))),
        depth > frames.length && remark(`and ${several(depth - frames.length, "plan")} beneath`))),
    unlisted ? remark(`${counted(unlisted)} more are not recorded.`) : !intentions.length && remark("None."),
  ]);
  const lastStep = entriesUpTo(`agent/${state.agent}`, state.moment).findLast(({ kind }) => kind === "step");
  const hasJustEnded = !state.frame && lastStep?.moment === state.moment && lastStep.moment > (frame?.from ?? -1);
  if (state.place) drawSource(state.place);
  else if (hasJustEnded) drawSource(lastStep.detail);
  else drawSource(frame?.place, frame?.pairs);
}

function highlighted(text) {
  const lines = [[]];
  const add = (piece, kind) =>
    piece.split("\n").forEach((part, at) => (at && lines.push([]), lines.at(-1).push([part, kind])));
  let end = 0;
  for (const { 0: piece, index, groups } of text.matchAll(TOKEN)) {
    add(text.slice(end, index));
    add(piece, Object.keys(groups).find((kind) => groups[kind] != null));
    end = index + piece.length;
  }
  add(text.slice(end));
  return lines;
}

function sourceLines(file, text, first) {
  const lines = highlighted(text.replace(/\n$/, ""));
  const row = (pieces, at) => {
    const line = first + at;
    const number = { class: "number", tabindex: -1, disabled: !IS_LIVE, "aria-label": `Stop at line ${line}`, onclick: () => toggleStop("lines", [file, line]) };
    return h("li", { value: line }, h("button", number, String(line)),
      h("span", {}, pieces.map(([part, kind]) => (kind ? h("span", { class: `code-${kind}` }, part) : part))));
  };
  const shown = lines.slice(first - 1, first + 3 * LINES_AROUND);
  return [shown.map(row), shown.length < lines.length && h("li", { class: "small" }, `Only ${counted(shown.length)} of the ${counted(lines.length)} lines are shown.`)];
}

let shownPlace = "";

function drawSource(place, pairs = []) {
  const own = valueOn("agents", state.agent, state.moment)?.files ?? [];
  const [file, line] = place ?? [own.at(-1), 0];
  const text = valueOn("sources", file, lastMoment());
  const files = [...new Set([...own, file])].filter(Boolean);
  draw($("files"), [files, file], () => files.map((name) =>
    h("button", { class: "chip", "aria-pressed": name === file, onclick: () => update({ place: [name, 0] }) }, name)));
  $("source").hidden = text == null;
  if (text == null) return;
  const first = Math.max(0, Math.floor(line / LINES_AROUND) - 1) * LINES_AROUND + 1;
  draw($("source"), [file, first], () => sourceLines(file, text, first));
  $("source").querySelector(".bindings")?.remove();
  for (const row of $("source").querySelectorAll("li[value]")) {
    row.classList.toggle("here", row.value === line);
    if (IS_LIVE) set(row.firstChild, { "aria-pressed": isStop("lines", [file, row.value]) });
  }
  const here = $("source").querySelector(".here");
  here?.lastChild.append(bindings(pairs) || "");
  const top = (here?.offsetTop ?? 0) - $("source").scrollTop;
  const isOutOfSight = top < 0 || top > $("source").clientHeight - 40;
  if (shownPlace !== `${file}:${line}` && isOutOfSight) $("source").scrollTop += top - $("source").clientHeight / 3;
  shownPlace = `${file}:${line}`;
}

export const startIntentions = () => views.push(drawIntentions);
