// The page's data, and the facts in it. A fact is an array: its last item is its value, the rest its topic.

import { $ } from "./kit/dom.js";

export const DATA = JSON.parse($("data").textContent);
export const PLAYERS = DATA.team.map(([name]) => name);
const SEAT_COLOURS = 6;

export const seatOf = (player) => `seat-${PLAYERS.indexOf(player) % SEAT_COLOURS}`;
export const topicOf = (fact) => JSON.stringify(fact.slice(0, -1));
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const inWords = (value) => (Array.isArray(value) ? `[${value.join(",")}]` : String(value));
export const linesOf = (list) => (DATA.lists[list] ?? []).map((line) => DATA.lines[line]);

/** The line on each topic; of rival values, the surest. */
export function byTopic(lines) {
  const sureness = (line) => Number(line.certainty ?? 1);
  const stated = lines.filter((line) => line.fact?.length > 1).sort((a, b) => sureness(a) - sureness(b));
  return new Map(stated.map((line) => [topicOf(line.fact), line]));
}

export const truthOf = (frame) => byTopic([...linesOf(frame.stated), ...linesOf(frame.truth)]);

/** What is so instead, if the line is false. */
export function insteadOf(line, truth) {
  const actual = line?.fact && truth.get(topicOf(line.fact));
  return actual && !isSame(actual.fact, line.fact) ? actual : undefined;
}
