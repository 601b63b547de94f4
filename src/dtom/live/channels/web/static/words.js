// Words, numbers and times in the page's language. Times are Unix seconds.
// A message is one string in double quotes: that is how the server finds those that the page needs.

import { $, h } from "./dom.js";

/** The office's usual `language`, and the `contacts` and `messages` of each of its `languages`. */
export const office = JSON.parse($("office").textContent);

const root = document.documentElement;
const withoutRegion = (tag) => tag.toLowerCase().split("-")[0];
let locale;

export const language = () => root.lang;

export function browserLanguage() {
  const wanted = navigator.languages.flatMap((tag) => [tag.toLowerCase(), withoutRegion(tag)]);
  return wanted.find((tag) => tag in office.languages) ?? office.language;
}

export function speak(tag) {
  root.lang = tag in office.languages ? tag : office.language;
  // The browser knows the region: 25 Dec or Dec 25.
  locale = usable(navigator.languages.find((it) => withoutRegion(it) === root.lang)) ?? usable(root.lang);
  translate(document);
}

/** A catalogue's file can have any name. */
function usable(tag) {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

export const nameOfLanguage = (tag) =>
  usable(tag) ? capitalised(new Intl.DisplayNames(tag, { type: "language" }).of(tag)) : tag;

export const filled = (words, ...values) => words.replace(/\{(\d)\}/g, (_, place) => values[place] ?? "");

export const say = (words, ...values) => filled(office.languages[root.lang].messages[words] ?? words, ...values);

/** An element whose words follow the language. */
export const said = (...message) => h("span", { "data-say": JSON.stringify(message) }, say(...message));

export function translate(part) {
  for (const it of part.querySelectorAll("[data-say]")) it.textContent = say(...JSON.parse(it.dataset.say));
  for (const it of part.querySelectorAll("[data-label]")) it.setAttribute("aria-label", say(it.dataset.label));
}

export const capitalised = (words) => words.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(locale));

export const listed = (items) => new Intl.ListFormat(locale).format(items);

export const number = (value, options) => value.toLocaleString(locale, options);

// Rounding never makes anything certain.
export const percent = (certainty) =>
  number(certainty < 1 ? Math.min(certainty, 0.99) : 1, { style: "percent" });

const spelt = (options) => (at) => new Date(at * 1000).toLocaleString(locale, options);

export const day = spelt({ day: "numeric", month: "short" });
export const time = spelt({ timeStyle: "short" });
export const exactTime = spelt({ timeStyle: "medium" });

/** In that time zone. A date such as 2027-01-04 is the same in all. */
export const dateIn = (moment, timeZone = "UTC") => new Date(moment).toLocaleString(locale, { day: "numeric", month: "short", timeZone });

/** Monday is 0. */
export const weekday = (day, width) => new Date(Date.UTC(2024, 0, 1 + day)).toLocaleString(locale, { weekday: width, timeZone: "UTC" });

export function when(at) {
  const today = new Date(at * 1000).toDateString() === new Date().toDateString();
  return `${today ? say("Today") : day(at)}, ${time(at)}`;
}
