"use strict";

const $ = (id) => document.getElementById(id);
const DATA = JSON.parse($("data").textContent);
const PLAY_MILLISECONDS = 350;

// Strings become text nodes, so nothing in the data is ever read as markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") node.style.cssText = value;
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null) node.append(child);
  }
  return node;
}

const el = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function fill(node, ...children) {
  node.replaceChildren();
  return filled(node, {}, children);
}

// `label(index)` gives what to show under the slider. Nothing is drawn until the first `set`.
function timeSlider(container, count, label, onChange) {
  let timer = null;
  const slider = { value: 0, set };
  const range = el("input", {
    type: "range", min: 0, max: count - 1, "aria-label": "Time",
    oninput: () => moveTo(range.valueAsNumber),
  });
  const output = el("output");
  const play = el("button", { class: "play", onclick: () => (timer ? stop() : start()) }, "Play");
  const step = (by, name, sign) =>
    el("button", { "aria-label": name, onclick: () => moveTo(slider.value + by) }, sign);

  function set(index) {
    range.value = slider.value = Math.max(0, Math.min(count - 1, index));
    fill(output, label(slider.value));
    range.setAttribute("aria-valuetext", output.textContent);
    onChange(slider.value);
  }

  function moveTo(index) {
    stop();
    set(index);
  }

  function start() {
    if (slider.value === count - 1) set(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      set(slider.value + 1);
      if (slider.value === count - 1) stop();
    }, PLAY_MILLISECONDS);
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  container.classList.add("card", "slider");
  container.append(play, step(-1, "Step back", "‹"), step(1, "Step on", "›"), range, output);
  return slider;
}
