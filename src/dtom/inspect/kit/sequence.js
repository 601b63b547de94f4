// Messages as a sequence diagram, a page at a time.
// A message is {time, sender, receivers, lost, text, isNew}, of which `time` is text.

import { fill, h, svg } from "./dom.js";
import { counted } from "./text.js";

const SEQUENCE = { rows: 14, lifelines: 14, rowHeight: 34, narrowest: 88, widest: 260, letter: 6.7, longest: 90 };

// A message to a crowd is one long arrow, and gives lifelines to none of them.
const isToCrowd = (message) => message.receivers.length >= SEQUENCE.lifelines;

/** Gives `show(items, party)`. `describe(item)` makes a message of an item, once it is on the page. */
export function sequenceView(container, { describe, titleOf = String, rankOf, onPick }) {
  const [note, board] = [h("span", { class: "small" }), h("div", { class: "sequence scroll", tabindex: 0 })];
  const [earlier, later] = ["Earlier", "Later"].map((name) => h("button", {}, name));
  fill(container, h("div", { class: "row" }, earlier, later, note), board);

  return function show(items, party, ends = [items.length]) {
    const { messages, names } = pageOf(items, ends.at(-1), party, describe);
    const start = ends.at(-1) - messages.length;
    earlier.disabled = start === 0;
    later.disabled = ends.length === 1;
    earlier.onclick = () => show(items, party, [...ends, start]);
    later.onclick = () => show(items, party, ends.slice(0, -1));
    note.textContent = items.length ? `${counted(start + 1)}–${counted(ends.at(-1))} of ${counted(items.length)}` : "No messages yet.";
    names.sort((a, b) => rankOf(a) - rankOf(b));
    fill(board, items.length && diagram(messages, names, board.clientWidth, titleOf, onPick));
  };
}

function pageOf(items, end, party, describe) {
  const [names, messages] = [new Set(party ? [party] : []), []];
  while (messages.length < Math.min(end, SEQUENCE.rows)) {
    const message = describe(items[end - messages.length - 1]);
    const more = [message.sender, ...(isToCrowd(message) ? [] : message.receivers)].filter((name) => !names.has(name));
    if (messages.length && names.size + more.length > SEQUENCE.lifelines) break;
    for (const name of more) names.add(name);
    messages.unshift(message);
  }
  return { messages, names: [...names] };
}

function diagram(messages, names, room, titleOf, onPick) {
  const { rowHeight, narrowest, widest, letter } = SEQUENCE;
  const gutter = 8 + letter * Math.max(...messages.map((message) => message.time.length));
  const spacing = Math.floor(Math.max(narrowest, Math.min(widest, (room - gutter) / names.length)));
  const [width, height] = [Math.max(room, gutter + spacing * names.length), rowHeight * messages.length + 16];
  const xOf = (name) => gutter + spacing * (names.indexOf(name) + 0.5);
  return [
    h("ul", { class: "parties", style: `padding-left: ${gutter}px` },
      names.map((name) => h("li", { style: `width: ${spacing - 6}px` }, titleOf(name)))),
    svg("svg", { width, height, role: "group", "aria-label": "The messages as a sequence diagram" },
      names.map((name) => svg("line", { class: "lifeline", x1: xOf(name), x2: xOf(name), y2: height })),
      messages.map((message, row) => messageRow(message, rowHeight * (row + 0.85), { xOf, gutter, width }, onPick))),
  ];
}

function messageRow(message, y, { xOf, gutter, width }, onPick) {
  const { sender, receivers, lost = [] } = message;
  const from = xOf(sender);
  const ends = isToCrowd(message) ? [[gutter + 4], [width - 6]] : receivers.map((name) => [xOf(name), lost.includes(name)]);
  const remarks = [
    isToCrowd(message) && ` to ${counted(receivers.length)} agents`,
    lost.length && (receivers.length > 1 ? ` (${lost.length} lost)` : " (lost)"),
  ].filter(Boolean).join("");
  const fits = Math.min(SEQUENCE.longest, Math.floor((width - gutter) / SEQUENCE.letter)) - remarks.length;
  const text = (message.text.length > fits ? `${message.text.slice(0, Math.max(fits, 9) - 1)}…` : message.text) + remarks;
  const length = text.length * SEQUENCE.letter;
  const x = Math.max(gutter, Math.min(ends[0][0] < from ? from - 8 - length : from + 8, width - length));
  const pick = onPick && { role: "button", tabindex: 0, onclick: () => onPick(message), onkeyup: ({ key }) => key === "Enter" && onPick(message) };
  return svg("g", { class: message.isNew ? "message new" : "message", ...pick },
    svg("title", {}, `${sender} → ${receivers.slice(0, 20).join(", ")}: ${message.text}`),
    svg("text", { y: y + 4 }, message.time),
    svg("text", { class: "said", x, y: y - 7 }, text),
    svg("circle", { class: "arrow", cx: from, cy: y, r: 2.5 }),
    ends.map(([to, isLost]) => {
      if (to === from) return svg("path", { class: "arrow loop", d: `M${from} ${y}h22v9h-22l6-3v6l-6-3` });
      const tip = isLost ? "m-4-4l8 8m0-8l-8 8" : `m0 0l${to > from ? -8 : 8} -3.5v7z`;
      return svg("path", { class: isLost ? "arrow lost" : "arrow", d: `M${from} ${y}H${to}${tip}` });
    }));
}
