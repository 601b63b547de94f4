// Numbers and times as text, and searching in names.

export const DAY = 86_400;

// Letters that Unicode does not split into a plain one and a mark.
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ŧ: "t", þ: "th", ß: "ss", æ: "ae", œ: "oe" };

export const counted = (number) => number.toLocaleString("en");
export const several = (number, noun) => `${counted(number)} ${noun}${number === 1 ? "" : "s"}`;
export const twoPlaces = (number) => (number == null ? "–" : number.toFixed(2));

export const searchable = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** Seconds from the start, as "2d 09:30"; or as a date, if `firstDay` is given as "2026-03-02". */
export function clock(seconds, firstDay) {
  const whole = Math.round(seconds);
  const parts = [(whole % DAY) / 3600, (whole % 3600) / 60, ...(whole % 60 ? [whole % 60] : [])];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  if (firstDay) return `${new Date(Date.parse(firstDay) + whole * 1000).toISOString().slice(0, 10)} ${time}`;
  return whole >= DAY ? `${Math.floor(whole / DAY)}d ${time}` : time;
}
