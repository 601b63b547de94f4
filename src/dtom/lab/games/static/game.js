import { $, fill, h, svg } from "./kit/dom.js";
import { timeSlider } from "./kit/slider.js";

const DATA = JSON.parse($("data").textContent);
const PLAYERS = Object.keys(DATA.team);
const BOX = { width: 150, height: 104 };
const SCALE = { x: 5.6, y: 3.7 };
const PROBES = {
  introspection: "own knowledge", first_order: "first order", second_order: "second order",
};

let game;
let slider;

const seat = (player) => `seat-${PLAYERS.indexOf(player)}`;
const rounded = (number) => Number(number.toFixed(2));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const centre = (place) => [DATA.places[place][0] * SCALE.x, DATA.places[place][1] * SCALE.y];
const valueOf = (facts, ...topic) => facts.find((fact) => same(fact.slice(0, -1), topic))?.at(-1);

// The facts to draw: the truth, or what the chosen player believes.
function factsInView(frame) {
  const believed = frame.minds[$("eyes").value]?.Believes ?? [];
  return $("eyes").value ? believed.map((line) => line.fact).filter(Boolean) : frame.truth;
}

function drawBomb(place, facts, truth) {
  const isDefused = valueOf(facts, "bomb", place) === "defused";
  const left = valueOf(facts, "sequence", place) ?? (isDefused ? [] : undefined);
  const isFalse = left !== undefined && !same(left, valueOf(truth, "sequence", place));
  const words = (text, y) => svg("text", { x: 10, y, class: isFalse ? "false" : "faint" }, text);
  if (!Array.isArray(left)) return words("sequence unknown", 52);
  if (!left.length) return words("✓ defused", 52);
  const wires = left.slice(0, 3).map((colour, index) =>
    svg("g", { class: `wire ${colour}`, transform: `translate(${10 + index * 44} 34)` },
      svg("rect", { width: 42, height: 22, rx: 4 }),
      svg("text", { x: 21, y: 15, style: "font-size: 11px" }, String(colour))));
  return [wires, isFalse && words("not so", 72)];
}

function drawDistrict(place, facts, truth) {
  const rows = truth.filter(([kind, where]) => ["stock", "health"].includes(kind) && where === place);
  if (!rows.length) return svg("text", { x: 10, y: 44, class: "faint" }, "depot");
  return rows.map((actual, index) => {
    const value = valueOf(facts, ...actual.slice(0, -1));
    const isLow = actual[0] === "stock" && value <= 20;
    const look = value === undefined ? "faint" : value !== actual.at(-1) ? "false" : isLow && "low";
    const y = 42 + index * 17;
    return [
      svg("text", { x: 10, y, class: "faint" }, actual[0] === "stock" ? actual[2] : "health"),
      svg("text", { x: 104, y, class: look, "text-anchor": "end" }, String(value ?? "?")),
    ];
  });
}

function drawPlace(place, frame, facts) {
  const [x, y] = centre(place);
  const present = PLAYERS.filter((player) => valueOf(facts, "at", player) === place);
  const isActive = present.includes(frame.player);
  const hasBomb = valueOf(frame.truth, "bomb", place) !== undefined;
  const tokens = present.map((player, index) => {
    const [across, down] = hasBomb ? [130 - index * 27, 85] : [130, 32 + index * 26];
    const look = `token ${seat(player)} ${valueOf(frame.truth, "at", player) === place ? "" : "gone"}`;
    return svg("g", { class: look, transform: `translate(${across} ${down})` },
      svg("title", {}, player), svg("circle", { r: 12 }),
      svg("text", { y: 5 }, player[0].toUpperCase()));
  });
  return svg("g", { transform: `translate(${x - BOX.width / 2} ${y - BOX.height / 2})` },
    svg("rect", { ...BOX, rx: 10, class: isActive ? `place active ${seat(frame.player)}` : "place" }),
    svg("text", { x: 10, y: 21, class: "title" }, `${DATA.place} ${place}`),
    (hasBomb ? drawBomb : drawDistrict)(place, facts, frame.truth), tokens);
}

function drawMap(frame) {
  const facts = factsInView(frame);
  const edges = DATA.edges.map(([a, b]) => {
    const [[x1, y1], [x2, y2]] = [centre(a), centre(b)];
    return svg("line", { x1, y1, x2, y2 });
  });
  const places = Object.keys(DATA.places).map((place) => drawPlace(Number(place), frame, facts));
  fill($("map"), svg("svg", { viewBox: "-36 -12 632 394", role: "img", "aria-label": "The map" },
    edges, places));
  $("legend").textContent = $("eyes").value
    ? "As this player believes it to be. Red text is false or out of date, and a hollow player is elsewhere."
    : "As it really is. Choose a player to see what it believes.";
}

function probeRow({ question, answer, truth }) {
  const said = answer === null ? "No answer" : answer ? "Yes" : "No";
  const isRight = answer === truth;
  return h("li", { class: "small probe" }, h("span", {}, question),
    h("b", { class: !isRight && "wrong" }, `${said} ${isRight ? "✓" : "✗"}`));
}

function turnRow(frame, isLatest) {
  return h("li", { class: seat(frame.player) },
    h("p", {}, h("span", { class: "name" }, frame.player), " ", h("code", {}, frame.action), " ",
      frame.result),
    frame.message && h("p", { class: "small" }, "Says: ", frame.message),
    (frame.notes ?? []).map((note) => h("p", { class: "note" }, note)),
    isLatest && h("ul", {}, (frame.probes ?? []).map(probeRow)));
}

function beliefChip({ text, fact, instead }) {
  const look = instead ? "mono wrong" : fact ? "mono" : "small";
  return h("li", { class: look, title: instead && `In truth ${instead}` }, text);
}

function mindCard(player, frame) {
  const tools = DATA.given.filter((fact) => fact[1] === player).map((fact) => fact.at(-1));
  const load = valueOf(frame.truth, "load", player, tools[0]);
  const has = load === undefined ? `cuts ${tools.join(" and ")}` : `carries ${load} ${tools[0]}`;
  const sections = Object.entries(frame.minds[player] ?? {}).map(([heading, lines]) =>
    [h("h3", {}, heading), h("ul", { class: "facts" }, lines.map(beliefChip))]);
  return h("section", { class: `card ${seat(player)}` },
    h("div", { class: "row" }, h("h2", { class: "name" }, player),
      h("span", { class: "small" }, `${DATA.team[player]}, ${has}`)),
    sections.length ? sections : h("p", { class: "small" }, "No beliefs stated."));
}

function draw(index) {
  const frame = game.frames[index];
  const round = game.frames.slice(1, index + 1).filter((each) => each.round === frame.round);
  drawMap(frame);
  fill($("turns"), index ? round.map((each) => turnRow(each, each === frame))
    : h("p", { class: "small" }, "Press Play, or step on."));
  fill($("minds"), PLAYERS.map((player) => mindCard(player, frame)));
}

function label(index) {
  const { round, player, score } = game.frames[index];
  return index ? `Round ${round}, after ${player}. Score ${rounded(score)}.` : "The start";
}

function summary() {
  const probes = Object.entries(PROBES).filter(([key]) => key in game)
    .map(([key, name]) => `${name} ${Math.round(100 * game[key])}%`);
  const tokens = game.prompt_tokens + game.completion_tokens;
  return [
    `Score ${rounded(game.score)} after ${game.rounds} rounds.`,
    probes.length && `Probes right: ${probes.join(", ")}.`,
    tokens && `${tokens.toLocaleString("en")} tokens.`,
  ].filter(Boolean).join(" ");
}

function openGame() {
  game = DATA.games[$("game").selectedIndex];
  $("summary").textContent = summary();
  const container = h("div", { id: "slider" });
  $("slider").replaceWith(container);
  const own = timeSlider(container, game.frames.length, label, (index) => own === slider && draw(index));
  slider = own;
  slider.set(0);
}

fill($("game"), DATA.games.map(({ seed, score, rounds }) =>
  h("option", {}, `Seed ${seed}: ${rounded(score)} in ${rounds} rounds`)));
$("game").hidden = DATA.games.length < 2;
$("game").addEventListener("change", openGame);
fill($("eyes"), h("option", { value: "" }, "The truth"),
  PLAYERS.map((player) => h("option", { value: player }, `As ${player} believes`)));
$("eyes").addEventListener("change", () => draw(slider.value));
openGame();
