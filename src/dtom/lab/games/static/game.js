import { $, fill, h } from "./kit/dom.js";
import { timeSlider } from "./kit/slider.js";
import { counted, several } from "./kit/text.js";
import { DATA, PLAYERS, byTopic, inWords, insteadOf, linesOf, seatOf, topicOf, truthOf } from "./facts.js";
import { drawGrid } from "./grid.js";
import { drawInferred } from "./inferred.js";
import { drawMap } from "./map.js";

const PROBES = { introspection: "own knowledge", first_order: "first order", second_order: "second order" };
const OPEN_UP_TO = 20;

let game;
let topics;
let slider;
const toggled = new Map();

const rounded = (number) => Number(number.toFixed(2));
const believed = (frame, player) => byTopic(linesOf(frame.minds[player].believes));

function drawBoard(frame, truth) {
  const [eyes, picture] = [$("eyes").value, DATA.pictures[frame.picture]];
  fill($("picture"), picture && !eyes && h("img", { alt: "The game as it is", src: `data:image/svg+xml,${encodeURIComponent(picture)}` }));
  if (DATA.map) {
    fill($("map"), drawMap(frame.player, eyes ? believed(frame, eyes) : truth, truth));
    $("legend").textContent = eyes
      ? "As this player believes it to be. Red text is false or out of date, and a hollow player is elsewhere."
      : "As it really is. Choose a player to see what it believes.";
    return;
  }
  const pictured = (player) =>
    !eyes || eyes === player ? believed(frame, player) : byTopic(linesOf(frame.minds[eyes].others[player]));
  fill($("map"), topics.length ? drawGrid(topics, PLAYERS.map((player) => [player, pictured(player)]), truth) : "This game states no facts.");
  $("legend").textContent = `${eyes ? `What ${eyes} thinks that each player believes` : "What each player believes"}. A dot is no opinion, and a small number is a certainty.`;
}

function probeRow({ question, answer, truth }) {
  const said = answer === null ? "No answer" : answer ? "Yes" : "No";
  const isRight = answer === truth;
  return h("li", { class: "small probe" }, h("span", {}, question),
    h("b", { class: !isRight && "wrong" }, `${said} ${isRight ? "✓" : "✗"}`));
}

/** Stays as the reader left it, from one turn to the next. */
function section(key, heading, count, children, isMinor = false) {
  const details = h("details", { open: toggled.get(key) ?? (!isMinor && count <= OPEN_UP_TO) },
    h("summary", { onclick: () => void toggled.set(key, !details.open) }, `${heading} (${count})`), children);
  return count > 0 && details;
}

const chips = (texts) => h("ul", { class: "facts" }, texts.map((text) => h("li", { class: "mono" }, text)));

function newsRows(frame) {
  const groups = new Map();
  for (const { fact, audience, speaker } of frame.news) {
    const who = audience.length === PLAYERS.length ? "all" : audience.filter((name) => name !== speaker).join(", ");
    const heading = speaker ? `${speaker} told ${who}` : `Seen by ${who}`;
    groups.set(heading, [...(groups.get(heading) ?? []), fact]);
  }
  const news = new Set(frame.news.filter((each) => !each.speaker).map((each) => each.fact));
  const inSight = frame.saw.filter((fact) => !news.has(fact));
  return section("knew", "What it had seen and heard", inSight.length + frame.news.length + frame.heard.length, [
    [...groups, ["In sight", inSight]].map(([heading, facts]) => facts.length > 0 && [h("h3", {}, heading), chips(facts)]),
    frame.heard.map(([speaker, text]) => [h("h3", {}, `${speaker} said`), h("p", { class: "small" }, text)]),
  ]);
}

function turnRow(frame, isLatest) {
  return h("li", { class: seatOf(frame.player) },
    h("p", {}, h("span", { class: "name" }, frame.player), " ",
      h("code", { class: !frame.valid && "wrong" }, frame.action), " ", frame.result),
    frame.intends && h("p", { class: "small" }, "Intends: ", frame.intends.join(" › ")),
    frame.message && h("p", { class: "small" }, "Says: ", frame.message),
    frame.shown.length > 0 && h("p", { class: "small" }, "Then sees: ", frame.shown.join(" ")),
    (frame.notes ?? []).map((note) => h("p", { class: "note" }, note)),
    isLatest && [newsRows(frame), h("ul", {}, (frame.probes ?? []).map(probeRow))]);
}

function beliefChip(line, truth, isJudged) {
  const instead = isJudged && insteadOf(line, truth);
  const isOpen = isJudged && line.fact && !truth.has(topicOf(line.fact));
  return h("li", { class: `${line.text.includes(" ") ? "small" : "mono"} ${isOpen ? "unjudged" : ""}` },
    h(instead ? "s" : "span", { class: instead && "wrong" }, line.text),
    instead && ` ${inWords(instead.fact.at(-1))}`,
    line.certainty && h("span", { class: "small" }, ` ${line.certainty}`));
}

function mindCard([player, kind], frame, truth) {
  const { believes, others, of_me: ofMe, notes } = frame.minds[player];
  const part = (heading, list, isMinor = false, isJudged = true) => section(`${player} ${heading}`, heading, linesOf(list).length,
    h("ul", { class: "facts" }, linesOf(list).map((line) => beliefChip(line, truth, isJudged))), isMinor);
  const parts = [
    part("Believes", believes),
    ...Object.entries(others).map(([other, list]) => part(`Thinks ${other} believes`, list)),
    ...Object.entries(ofMe).map(([other, list]) => part(`Thinks ${other} thinks it believes`, list, true)),
    part("Notes", notes, linesOf(notes).length > 1, false),
  ].filter(Boolean);
  const given = DATA.given.filter(([fact]) => fact[1] === player).map(([, sentence]) => sentence);
  return h("section", { class: `card ${seatOf(player)}` },
    h("div", { class: "row" }, h("h2", { class: "name" }, player), h("span", { class: "small" }, kind)),
    given.length > 0 && h("p", { class: "small" }, given.join("; ")),
    parts.length ? parts : h("p", { class: "small" }, "No beliefs stated."));
}

function drawFrame(index) {
  const [frame, truth] = [game.frames[index], truthOf(game.frames[index])];
  const round = game.frames.slice(1, index + 1).filter((each) => each.round === frame.round);
  drawBoard(frame, truth);
  fill($("turns"), index ? round.map((each) => turnRow(each, each === frame)) : h("li", { class: "small" }, "Press Play, or step on."));
  fill($("inferred"), drawInferred(game.frames.slice(0, index + 1)));
  fill($("minds"), DATA.team.map((seat) => mindCard(seat, frame, truth)));
}

function caption(index) {
  const { round, player, score } = game.frames[index];
  return index ? `Round ${round}, after ${player}.${score === null ? "" : ` Score ${rounded(score)}.`}` : "The start";
}

const outcome = ({ metrics, payoffs }) =>
  payoffs ? Object.entries(payoffs).map(([name, payoff]) => `${name} ${rounded(payoff)}`).join(", ") : String(rounded(metrics.score));

function summary() {
  const { metrics } = game;
  const probes = Object.entries(PROBES).filter(([key]) => key in metrics)
    .map(([key, name]) => `${name} ${Math.round(100 * metrics[key])}%`);
  const tokens = metrics.prompt_tokens + metrics.completion_tokens;
  return [
    `${game.payoffs ? "Payoffs:" : "Score"} ${outcome(game)}${game.payoffs ? "," : ""} after ${several(metrics.rounds, "round")}.`,
    probes.length && `Probes right: ${probes.join(", ")}.`,
    tokens && `${counted(tokens)} tokens.`,
  ].filter(Boolean).join(" ");
}

function openGame() {
  game = DATA.games[$("game").selectedIndex];
  topics = [...new Set(game.frames.flatMap((frame) => [...truthOf(frame).keys()]))];
  $("summary").textContent = summary();
  const container = h("div", { id: "slider" });
  $("slider").replaceWith(container);
  const own = timeSlider(container, game.frames.length, caption, (index) => own === slider && drawFrame(index));
  slider = own;
  slider.set(0);
}

$("board-title").textContent = DATA.map ? "Map" : "Who believes what";
fill($("rules"), h("summary", {}, "The rules"), DATA.rules.split("\n").map((line) => h("p", {}, line)));
$("rules").hidden = !DATA.rules;
if (DATA.played > DATA.games.length) $("left-out").textContent = `These are the first ${DATA.games.length} of ${counted(DATA.played)} games.`;
fill($("game"), DATA.games.map((each) => h("option", {}, `Seed ${each.seed}: ${outcome(each)}`)));
$("game").hidden = DATA.games.length < 2;
$("game").addEventListener("change", openGame);
fill($("eyes"), h("option", { value: "" }, DATA.map ? "The truth" : "In truth"),
  PLAYERS.map((player) => h("option", { value: player }, `As ${player} ${DATA.map ? "believes" : "pictures it"}`)));
$("eyes").addEventListener("change", () => drawFrame(slider.value));
openGame();
