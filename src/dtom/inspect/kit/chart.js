// A certainty over time, for an element of the class "chart".
// A point is {x, value}: x from 0 to 1, and value from 0 to 1, or null while there is none.

import { fill, set, svg } from "./dom.js";

const MARGIN = { top: 8, right: 6, bottom: 22, left: 42 };
const UNIT_FRAME = { left: 0, right: 1, top: 0, bottom: 1, x: (x) => +x.toFixed(4), y: (value) => +(1 - value).toFixed(3) };
const ANCHORS = { 0: "start", 1: "end" };

/**
 * Drawn at its real size, so that its text stays sharp. `ticks` are [x, text], and `spans` are
 * [from, to], to be shaded. Between two points the line jumps if the change is over `mostFading`.
 */
export function chart(points, options) {
  const { width, height, label, figure = String, ticks = [], threshold, cursor, readout, onPick } = options;
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
  const frame = { left, right, top, bottom, x: (x) => left + x * (right - left), y: (value) => bottom - value * (bottom - top) };
  const middle = threshold ?? 0.5;
  const levels = [0, 1, ...(middle > 0.12 && middle < 0.88 ? [middle] : [])];
  const last = points.at(-1);
  const picture = svg("svg", { role: "img", "aria-label": label },
    plot(points, frame, options),
    levels.map((level) => svg("text", { x: left - 7, y: frame.y(level) + 4, "text-anchor": "end" }, figure(level))),
    ticks.map(([x, text]) => svg("text", { x: frame.x(x), y: bottom + 17, "text-anchor": ANCHORS[x] ?? "middle" }, text)),
    cursor == null ? last?.value != null && dot(frame, last) : svg("line", { class: "cursor", x1: frame.x(cursor), x2: frame.x(cursor), y1: top, y2: bottom }));
  const known = points.filter((point) => point.value != null);
  if (readout && known.length) followPointer(picture, frame, known, readout);
  if (onPick) picture.onclick = (event) => onPick(nearest(points, frame, picture, event));
  return picture;
}

/** The line alone, stretched to fit. Gives the picture, and a function that moves its cursor. */
export function sparkline(points, options) {
  const cursor = svg("line", { class: "cursor", y2: 1 });
  const attributes = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return [svg("svg", attributes, plot(points, UNIT_FRAME, options), cursor), (x) => set(cursor, { x1: x, x2: x })];
}

function plot(points, frame, { threshold, spans = [], mostFading = 0 }) {
  const { left, right, top, bottom, x, y } = frame;
  const rule = (kind, level) => svg("line", { class: kind, x1: left, x2: right, y1: y(level), y2: y(level) });
  return [
    spans.map(([from, to]) => svg("rect", { class: "span", x: x(from), width: x(to) - x(from), y: top, height: bottom - top })),
    threshold != null && svg("rect", { class: "high", x: left, y: top, width: right - left, height: y(threshold) - top }),
    rule("grid", 0), rule("grid", 1), threshold == null ? rule("grid", 0.5) : rule("threshold", threshold),
    stretches(points).map((run) => curve(frame, run, mostFading)),
  ];
}

/** Those between the gaps. A value holds until the point at which there is none. */
function stretches(points) {
  const found = [[]];
  for (const point of points) {
    const run = found.at(-1);
    if (point.value != null) run.push(point);
    else if (run.length) run.push({ x: point.x, value: run.at(-1).value }), found.push([]);
  }
  return found.filter((run) => run.length);
}

function curve({ x, y, bottom }, run, mostFading) {
  // Fading is gradual, but a report moves a conclusion at once: a slope would misdate it.
  const segments = run.slice(1).map((point, before) =>
    Math.abs(point.value - run[before].value) > mostFading ? `H${x(point.x)}V${y(point.value)}` : `L${x(point.x)},${y(point.value)}`);
  const line = `M${x(run[0].x)},${y(run[0].value)}h0${segments.join("")}`;
  return [svg("path", { class: "area", d: `${line}V${bottom}H${x(run[0].x)}Z` }), svg("path", { class: "curve", d: line })];
}

const dot = ({ x, y }, point) => svg("circle", { cx: x(point.x), cy: y(point.value), r: 5 });

function nearest(points, frame, picture, { clientX }) {
  const distance = (point) => Math.abs(picture.getBoundingClientRect().left + frame.x(point.x) - clientX);
  return points.reduce((a, b) => (distance(b) <= distance(a) ? b : a));
}

function followPointer(picture, frame, known, readout) {
  const marker = picture.appendChild(svg("g"));
  picture.onpointerleave = () => fill(marker);
  picture.onpointermove = picture.onpointerdown = (event) => {
    const point = nearest(known, frame, picture, event);
    const place = {
      x: Math.min(Math.max(frame.x(point.x), frame.left + 60), frame.right - 60),
      y: frame.y(point.value) + (point.value > 0.75 ? 20 : -12),
    };
    fill(marker, dot(frame, point), svg("text", { class: "readout", "text-anchor": "middle", ...place }, readout(point)));
  };
}
