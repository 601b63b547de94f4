// A run as timeline.py tells it, and what stood on each shelf at any moment.

export const run = { firstMoment: 0, moments: [], firstEntry: 1, entries: [], older: {}, shelves: new Map(), lists: new Map(), cursor: [] };

const NO_SHELF = { items: [], standing: new Map() };
const LISTS = { sent: "messages", print: "output", warning: "output", failure: "failures" };

export const lastMoment = () => run.firstMoment + run.moments.length - 1;
export const momentOf = (number) => run.moments[number - run.firstMoment];
export const entryOf = (number) => run.entries[number - run.firstEntry] ?? run.older[number];

const asEntry = ([moment, agent, kind, text, cause, detail], number) => ({ number, moment, agent, kind, text, cause, detail });

function listed(name, entry) {
  if (!run.lists.has(name)) run.lists.set(name, []);
  run.lists.get(name).push(entry);
}

export function takeIn({ fresh, cursor, moments, entries, changes }) {
  if (fresh) {
    const older = Object.fromEntries(Object.entries(fresh.older).map(([number, row]) => [number, asEntry(row, +number)]));
    Object.assign(run, { firstMoment: cursor[0], moments: [], firstEntry: fresh.entry, entries: [], older, shelves: new Map(), lists: new Map() });
  }
  run.cursor = cursor;
  for (const moment of moments) run.moments.push(moment);
  for (const row of entries) takeEntry(asEntry(row, run.firstEntry + run.entries.length));
  for (const [from, name, key, value, cause] of changes) {
    if (!run.shelves.has(name)) run.shelves.set(name, { items: [], standing: new Map() });
    const { items, standing } = run.shelves.get(name);
    const before = standing.get(key);
    if (before) Object.assign(before, { until: from, endedBy: cause });
    standing.delete(key);
    if (value !== null) standing.set(key, (items[items.length] = { key, value, from, until: Infinity, cause }));
  }
}

function takeEntry(entry) {
  run.entries.push(entry);
  listed(`agent/${entry.agent}`, entry);
  const event = entry.kind === "choice" && entryOf(entry.cause);
  if (event && (!event.choice || entry.detail.options.some((it) => it.chosen))) event.choice = entry;
  if (entry.kind in LISTS) listed(LISTS[entry.kind], entry);
}

/** All that was ever on it, as far as the recording goes back. */
export const everOn = (shelf) => (run.shelves.get(shelf) ?? NO_SHELF).items;

export function standing(shelf, moment) {
  const { items, standing } = run.shelves.get(shelf) ?? NO_SHELF;
  return moment === lastMoment() ? [...standing.values()] : items.filter(({ from, until }) => from <= moment && moment < until);
}

export function valueOn(shelf, key, moment) {
  const latest = run.shelves.get(shelf)?.standing.get(key);
  if (moment === lastMoment() || latest?.from <= moment) return latest?.value;
  return everOn(shelf).findLast((item) => item.key === key && item.from <= moment && moment < item.until)?.value;
}

/** The entries of a list up to a moment. */
export function entriesUpTo(list, moment) {
  const entries = run.lists.get(list) ?? [];
  return entries.slice(0, entries.findLastIndex((entry) => entry.moment <= moment) + 1);
}
