// A slider over the frames of a recording, with buttons to play and to step.

import { fill, h } from "./dom.js";

const PLAY_MILLISECONDS = 350;

/** `label(index)` gives what to show under the slider. Nothing is drawn until the first `set`. */
export function timeSlider(container, count, label, onChange) {
  let timer = null;
  const slider = { value: 0, set };
  const range = h("input", {
    type: "range", min: 0, max: count - 1, "aria-label": "Time",
    oninput: () => moveTo(range.valueAsNumber),
  });
  const output = h("output");
  const play = h("button", { class: "play", onclick: () => (timer ? stop() : start()) }, "Play");
  const step = (by, name, sign) =>
    h("button", { "aria-label": name, onclick: () => moveTo(slider.value + by) }, sign);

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
