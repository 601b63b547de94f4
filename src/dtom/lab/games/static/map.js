// A game's map, with the facts of each place as they are, or as one player believes them to be.

import { svg } from "./kit/dom.js";
import { DATA, PLAYERS, insteadOf, seatOf } from "./facts.js";

const BOX = { width: 150, least: 74, row: 17, token: 26 };
const SCALE = { x: 5.6, y: 3.7 };
const SWATCH = { width: 42, most: 3 };

const isColour = (word) => typeof word === "string" && CSS.supports("color", word);

function swatches(colours, y) {
  return colours.map((colour, index) =>
    svg("g", { class: "swatch", transform: `translate(${10 + index * (SWATCH.width + 2)} ${y - 12})` },
      svg("rect", { width: SWATCH.width, height: 16, rx: 4, style: `fill: color-mix(in srgb, ${colour} 70%, #222)` }),
      svg("text", { x: SWATCH.width / 2, y: 12 }, colour)));
}

function placeRow(topic, place, held, truth, y) {
  const line = held.get(JSON.stringify(topic));
  const [value, isFalse] = [line?.fact.at(-1), Boolean(insteadOf(line, truth))];
  if (!isFalse && Array.isArray(value) && value.length && value.length <= SWATCH.most && value.every(isColour)) {
    return swatches(value, y);
  }
  const name = topic.slice(1).filter((part) => part !== place).join(" ") || topic[0];
  const shown = !line ? "?" : Array.isArray(value) ? value.join(" ") || "none" : String(value);
  return [
    name.length + shown.length < 20 && svg("text", { x: 10, y, class: "faint" }, name),
    svg("text", { x: BOX.width - 10, y, class: isFalse ? "false" : !line && "faint", "text-anchor": "end" }, shown),
  ];
}

function drawPlace({ name, at: [x, y], topics }, height, actor, held, truth) {
  const whereabouts = (player) => held.get(JSON.stringify(["at", player]));
  const present = PLAYERS.filter((player) => whereabouts(player)?.fact.at(-1) === name);
  const step = Math.min(BOX.token, (BOX.width - 10) / present.length);
  const tokens = present.map((player, index) =>
    svg("g", {
      class: `token ${seatOf(player)} ${insteadOf(whereabouts(player), truth) ? "gone" : ""}`,
      transform: `translate(${BOX.width - 18 - index * step} ${height})`,
    }, svg("title", {}, player), svg("circle", { r: 12 }), svg("text", { y: 5 }, player[0].toUpperCase())));
  const marks = DATA.given.filter(([fact]) => fact.length === 2 && fact[1] === name).map(([fact]) => fact[0]);
  const look = present.includes(actor) ? `place active ${seatOf(actor)}` : "place";
  return svg("g", { transform: `translate(${x * SCALE.x - BOX.width / 2} ${y * SCALE.y - height / 2})` },
    svg("rect", { width: BOX.width, height, rx: 10, class: look }),
    svg("text", { x: 10, y: 21, class: "title" }, `${DATA.map.noun} ${name}`),
    marks.length > 0 && svg("text", { x: 10, y: height - 10, class: "faint" }, marks.join(" ")),
    topics.map((topic, row) => placeRow(topic, name, held, truth, 40 + row * (BOX.row + 1))), tokens);
}

export function drawMap(actor, held, truth) {
  const { places, edges } = DATA.map;
  const height = Math.max(BOX.least, 44 + (BOX.row + 1) * Math.max(...places.map((place) => place.topics.length)));
  const centre = (name) => places.find((place) => place.name === name).at;
  const lines = edges.map(([a, b]) => {
    const [[x1, y1], [x2, y2]] = [centre(a), centre(b)];
    return svg("line", { x1: x1 * SCALE.x, y1: y1 * SCALE.y, x2: x2 * SCALE.x, y2: y2 * SCALE.y });
  });
  const span = (axis, scale, size) => {
    const all = places.map((place) => place.at[axis] * scale);
    return [Math.min(...all) - size / 2 - 4, Math.max(...all) - Math.min(...all) + size + 20];
  };
  const [[left, width], [top, tall]] = [span(0, SCALE.x, BOX.width), span(1, SCALE.y, height)];
  return svg("svg", { viewBox: `${left} ${top} ${width} ${tall}`, role: "img", "aria-label": "The map" },
    lines, places.map((place) => drawPlace(place, height, actor, held, truth)));
}
