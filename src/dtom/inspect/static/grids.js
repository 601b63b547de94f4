// Each grid world: its objects by kind, and its agents, who glide from cell to cell.

import { $, draw, h, set, svg } from "./kit/dom.js";
import { counted } from "./kit/text.js";
import { everOn, standing } from "./recording.js";
import { state, views } from "./state.js";

const OBJECT_COLOURS = ["#e8920e", "#8b5cf6", "#e0457b", "#3b82f6", "#84a815", "#a16207", "#06b6d4"];
const OBSTACLE_COLOUR = "var(--edge)";
const WIDEST_RULED = 120;
const MOST_TOKENS = 2000;
// Each kind has a shape of its own, so that several in one cell can be told apart, and without colour.
const SHAPES = ["m.12 .12h.76v.76h-.76z", "m.5 .04l.46 .46l-.46 .46l-.46-.46z", "m.5 .12l.4 .74h-.8z", "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0z"];

function gridCard({ key, value: [holder, width, height] }) {
  const rules = (count, line) => Array.from({ length: count + 1 }, (_, at) => line(at)).join("");
  const lines = rules(width, (x) => `M${x} 0v${height}`) + rules(height, (y) => `M0 ${y}h${width}`);
  return h("section", { class: "card grid", "data-grid": key },
    h("div", { class: "row" }, h("h2", {}, holder), h("span", { class: "row legend small" })),
    svg("svg", { class: "board", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `A grid of ${width} by ${height}`, onpointermove: nameCell },
      svg("title"), svg("rect", { class: "ground", width, height }),
      Math.max(width, height) <= WIDEST_RULED && svg("path", { class: "lines", d: lines }),
      svg("g", { class: "objects" }), svg("g", { class: "tokens" })));
}

function nameCell({ currentTarget: picture, clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
  const [x, y, key] = [Math.floor(point.x), Math.floor(point.y), picture.parentNode.dataset.grid];
  const here = (shelf) => standing(`${shelf}/${key}`, state.moment).filter(({ value }) => value[0] === x && value[1] === y);
  picture.firstChild.textContent = [`${x},${y}`, ...here("cells").map(({ value }) => value[2]), ...here("places").map((it) => `agent ${it.key}`)].join(" · ");
}

function drawObjects(card, shelf) {
  const kinds = [...new Set(everOn(shelf).map(({ value }) => value[2]))];
  const others = kinds.filter((kind) => kind !== "obstacle").sort();
  const colour = (kind) => (kind === "obstacle" ? OBSTACLE_COLOUR : OBJECT_COLOURS[others.indexOf(kind) % OBJECT_COLOURS.length]);
  const cells = standing(shelf, state.moment).map(({ value }) => value);
  const shape = (kind) => (kind === "obstacle" ? "h1v1h-1z" : SHAPES[others.indexOf(kind) % SHAPES.length]);
  const layer = (kind, places) =>
    svg("path", { d: places.map(([x, y]) => `M${x} ${y}${shape(kind)}`).join(""), "data-kind": kind, style: `fill: ${colour(kind)}` });
  const layers = ["obstacle", ...others].filter((kind) => kinds.includes(kind)).map((kind) => [kind, cells.filter((cell) => cell[2] === kind)]);
  draw(card.querySelector(".objects"), layers, () => layers.map(([kind, places]) => layer(kind, places)));
  draw(card.querySelector(".legend"), layers.map(([kind, places]) => [kind, places.length]), (counts) =>
    counts.map(([kind, count]) => h("span", {}, svg("svg", { viewBox: "0 0 1 1" }, layer(kind, [[0, 0]])), +kind ? `object ${kind}: ${counted(count)}` : `${kind} ${counted(count)}`)));
}

function drawTokens(group, shelf) {
  const places = standing(shelf, state.moment).sort((a, b) => a.key - b.key).slice(0, MOST_TOKENS);
  draw(group, places.map(({ key }) => key), (keys) =>
    keys.map((key) => svg("g", { class: "token" }, svg("circle", { r: 0.33 }), svg("text", { y: 0.15 }, key))));
  const crowds = new Map();
  for (const { value } of places) crowds.set(`${value}`, (crowds.get(`${value}`) ?? 0) + 1);
  const placed = new Map();
  places.forEach(({ value: [x, y] }, at) => {
    const [count, rank] = [crowds.get(`${x},${y}`), placed.get(`${x},${y}`) ?? 0];
    placed.set(`${x},${y}`, rank + 1);
    const [away, angle] = [count > 1 ? 0.22 : 0, (2 * Math.PI * rank) / count];
    const centre = `${x + 0.5 - away * Math.cos(angle)}px, ${y + 0.5 + away * Math.sin(angle)}px`;
    set(group.children[at], { "data-cell": `${x},${y}`, style: `transform: translate(${centre}) scale(${count > 1 ? 0.72 : 1})` });
  });
}

function drawGrids() {
  if ($("grids").hidden) return;
  const grids = standing("grids", state.moment);
  draw($("grids"), grids.map(({ key, value }) => [key, value]), () => grids.map(gridCard));
  for (const card of $("grids").children) {
    drawObjects(card, `cells/${card.dataset.grid}`);
    drawTokens(card.querySelector(".tokens"), `places/${card.dataset.grid}`);
  }
}

export const startGrids = () => views.push(drawGrids);
