// The elements and dialogs that the chat's parts share.

import { $, h, svg } from "./kit/dom.js";

export { $, draw, h, svg } from "./kit/dom.js";

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));

export function avatar(title) {
  const initials = title.split(/\s+/, 2).map((word) => word.match(/[\p{L}\p{N}]/u)?.[0]).join("");
  const element = h("span", { class: "avatar", "aria-hidden": true, "data-initials": initials });
  const hue = [...title].reduce((sum, letter) => (sum * 37 + letter.codePointAt(0)) % 359, 0);
  element.style.setProperty("--hue", hue);
  return element;
}

/** Opens a dialog, and gives the value of the button that closed it, or "". It never covers the contacts. */
export async function answerTo(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  if ($("contacts").open) raise($("contacts"));
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue;
}

function raise(dialog) {
  dialog.close();
  dialog.showModal();
}

export async function confirmed({ title, text, yes, danger = false }) {
  $("question-title").textContent = title;
  $("question-text").textContent = text;
  $("question-yes").textContent = yes;
  $("question-yes").className = danger ? "danger" : "primary";
  return (await answerTo($("question"))) === "yes";
}
