// AgentSpeak terms on a page.

import { h } from "./dom.js";

const BRACKET_OR_QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[[\]]/gs;
const TELLING = /(?<=[[,])(certainty\([^()]*\)|source\((?!self\))[^()]*\))/g;
const MOST_TELLING = 3;
const LONGEST_UNBROKEN = 24;
const LONG_DECIMAL = /(\.\d{3})\d{4,}\b/g;

/** The text in pieces, of which every second one is a list of annotations. */
export function splitAnnotations(text) {
  const pieces = [];
  let [start, opened, depth] = [0, 0, 0];
  for (const { 0: mark, index } of text.matchAll(BRACKET_OR_QUOTED)) {
    if (mark === "[" && (depth || /[\p{L}\p{N}_)']/u.test(text[index - 1] ?? ""))) {
      if (!depth++) opened = index;
    } else if (mark === "]" && depth && !--depth) {
      pieces.push(text.slice(start, opened), text.slice(opened, (start = index + 1)));
    }
  }
  return depth ? [...pieces, text.slice(start, opened), text.slice(opened)] : [...pieces, text.slice(start)];
}

export const withoutAnnotations = (text) => splitAnnotations(text).filter((_, at) => at % 2 === 0).join("");

/** Annotations are folded to those that say who and how sure, until they are clicked. */
export function term(text, isOpen = false) {
  const piece = (part, at) => (at % 2 === 0 ? breakable(part) : isOpen ? unfolded(part) : folded(part));
  return h("code", { class: "term" }, splitAnnotations(text).map(piece));
}

const breakable = (text) => (text.length < LONGEST_UNBROKEN ? text : text.split(/(?<=,)/).map((part) => [part, h("wbr")]));
const unfolded = (annotations) => h("span", { class: "annotations" }, breakable(annotations));

function folded(annotations) {
  if (annotations === "[source(self)]") return "";
  const gist = (annotations.match(TELLING) ?? []).slice(0, MOST_TELLING).join(",");
  const short = gist.replace(LONG_DECIMAL, "$1…");
  if (annotations.length <= short.length + 2) return unfolded(annotations);
  const open = (event) => {
    event.stopPropagation();
    event.currentTarget.replaceWith(unfolded(annotations));
  };
  return h("button", { class: "fold", title: "Show all annotations", onclick: open }, annotations.length <= gist.length + 2 ? `[${short}]` : `[${short && `${short},`}…]`);
}

/** A term, a bar and its certainty in figures. */
export function graded(text, certainty, figure, isConcluded = false) {
  return h("p", { class: isConcluded ? "graded concluded" : "graded" },
    h("code", {}, breakable(text)), h("span", { class: "bar", style: `--filled: ${certainty * 100}%` }), h("span", {}, figure));
}
