// The messages up to the slider's time, a page at a time, as a sequence diagram.

const SEQUENCE = { rows: 14, lifelines: 14, rowHeight: 34, top: 44, gutter: 96, narrowest: 88, widest: 260, letter: 6.7 };
const MESSAGES = DATA.messages.map(([frame, at, sender, receivers, lost, performative, text]) =>
  ({ frame, at, sender, receivers: DATA.groups[receivers], lost: DATA.groups[lost], performative, text }));

let pageEnds = [];

// A message to a crowd is one long arrow, and gives lifelines to none of them.
const isToCrowd = (message) => message.receivers.length >= SEQUENCE.lifelines;

function pageEndingAt(messages, end, party) {
  const names = new Set(party ? [party] : []);
  let start = end;
  for (; start > 0 && end - start < SEQUENCE.rows; start--) {
    const message = messages[start - 1];
    const more = [message.sender, ...(isToCrowd(message) ? [] : message.receivers)].filter((name) => !names.has(name));
    if (start < end && names.size + more.length > SEQUENCE.lifelines) break;
    for (const name of more) names.add(name);
  }
  return { start, names: [...names].sort((a, b) => rankOf(a) - rankOf(b)) };
}

function drawSequence(changes = {}) {
  if ("agent" in changes && $("party").value) $("party").value = state.agent;
  if ("frame" in changes || "agent" in changes) pageEnds = [];
  const party = $("party").value;
  const messages = MESSAGES.filter((message) =>
    message.frame <= state.frame && (!party || message.sender === party || message.receivers.includes(party)));
  const end = pageEnds.at(-1) ?? messages.length;
  const { start, names } = pageEndingAt(messages, end, party);
  $("earlier").disabled = start === 0;
  $("later").disabled = !pageEnds.length;
  $("earlier").onclick = () => (pageEnds.push(start), drawSequence());
  $("later").onclick = () => (pageEnds.pop(), drawSequence());
  const leftOut = DATA.leftOut ? ` The run's last ${counted(DATA.leftOut)} messages are not in this page.` : "";
  $("sequence-note").textContent = !end ? "No messages yet." :
    `${counted(start + 1)}–${counted(end)} of the ${counted(messages.length)} sent by ${clock(now())}. ` +
    `Each is a share_tom, unless it says otherwise.${leftOut}`;
  fill($("sequence"), end > 0 && diagram(messages.slice(start, end), names));
}

function diagram(messages, names) {
  const { rowHeight, top, gutter, narrowest, widest } = SEQUENCE;
  const room = $("sequence").clientWidth;
  const spacing = Math.max(narrowest, Math.min(widest, (room - gutter) / names.length));
  const [width, height] = [Math.max(room, gutter + spacing * names.length), top + rowHeight * messages.length + 8];
  const xOf = (name) => gutter + spacing * (names.indexOf(name) + 0.5);
  const lifeline = (name) => {
    const [title, fits] = [titleOf(name), Math.floor((spacing - 10) / 7)];
    const half = Math.floor((fits - 1) / 2);
    return svg("g", {}, svg("title", {}, title),
      svg("line", { class: "lifeline", x1: xOf(name), x2: xOf(name), y1: 28, y2: height }),
      svg("rect", { class: "head", x: xOf(name) - spacing / 2 + 3, y: 1, width: spacing - 6, height: 26, rx: 6 }),
      svg("text", { class: "party", x: xOf(name), y: 18 }, title.length > fits ? `${title.slice(0, half + 1)}…${title.slice(1 - half)}` : title));
  };
  return svg("svg", { width, height, role: "img", "aria-label": "The messages as a sequence diagram" },
    names.map(lifeline), messages.map((message, row) => messageRow(message, top + rowHeight * (row + 0.6), xOf, width)));
}

function messageRow(message, y, xOf, width) {
  const { sender, receivers, lost, performative } = message;
  const from = xOf(sender);
  const ends = isToCrowd(message)
    ? [[SEQUENCE.gutter + 4, false], [width - 6, false]]
    : receivers.map((name) => [xOf(name), lost.includes(name)]);
  const text = [
    performative !== "share_tom" && performative, message.text,
    isToCrowd(message) && `to ${counted(receivers.length)} agents`,
    lost.length && (receivers.length > 1 ? `(${lost.length} lost)` : "(lost)"),
  ].filter(Boolean).join(" ");
  const [length, leftwards] = [text.length * SEQUENCE.letter, ends[0][0] < from];
  const x = Math.max(SEQUENCE.gutter, Math.min(leftwards ? from - 8 - length : from + 8, width - length));
  return svg("g", { class: `message ${message.frame === state.frame ? "new" : ""}` },
    svg("title", {}, `${sender} → ${receivers.slice(0, 20).join(", ")}: ${performative} ${message.text}`),
    svg("text", { x: 0, y: y + 4 }, clock(message.at)),
    svg("text", { class: "said", x, y: y - 7 }, text),
    svg("circle", { class: "arrow", cx: from, cy: y, r: 2.5 }),
    ends.map(([to, isLost]) => {
      const back = to > from ? -8 : 8;
      const tip = isLost ? "m-4-4l8 8m0-8l-8 8" : `m0 0l${back} -3.5v7z`;
      return svg("path", { class: `arrow ${isLost ? "lost" : ""}`, d: `M${from} ${y}H${to}${tip}` });
    }));
}

function startSequence() {
  fill($("party"), el("option", { value: "" }, "Everyone"), agentOptions());
  $("party").value = AGENTS.size > SEQUENCE.lifelines ? state.agent : "";
  $("party").onchange = () => drawSequence({ frame: state.frame });
  views.push(drawSequence);
}
