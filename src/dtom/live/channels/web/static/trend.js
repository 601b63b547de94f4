// A person's trend, in their language.

import { chart } from "./kit/chart.js";
import { day, percent, say, time, when } from "./words.js";

const DAY = 86_400;
const MOST_FADING = 0.05;

export function trendChart(trend, threshold, width, height) {
  const end = trend.at(-1)?.at;
  const span = end - trend[0]?.at || 1;
  const points = trend.map(({ at, certainty }) => ({ x: 1 - (end - at) / span, value: certainty, at }));
  const known = points.filter((point) => point.value !== null);
  return chart(points, {
    width,
    height,
    threshold,
    label: summary(known),
    figure: percent,
    mostFading: MOST_FADING,
    ticks: known.length ? [[0, (span < DAY ? time : day)(trend[0].at)], [1, say("Now")]] : [],
    readout: (point) => `${percent(point.value)} · ${when(point.at)}`,
  });
}

function summary(known) {
  if (!known.length) return say("Your trend: nothing yet.");
  const moment = (point) => `${percent(point.value)} (${when(point.at)})`;
  return say("Your trend: from {0} to {1}.", moment(known[0]), moment(known.at(-1)));
}
