// When the person is asked for a check-in, and by which way.

import { $, answerTo, draw, h } from "./dom.js";
import { dateIn, say, weekday } from "./words.js";

const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const OWN_CHANNELS = { mail: () => say("Mail"), xmpp: () => "XMPP", page: () => say("This page only") };

const titleOf = ({ name, title }) => OWN_CHANNELS[name]?.() ?? title;

export function showReminders({ reminders }) {
  const channel = reminders.channels.find(({ name }) => name === reminders.channel);
  $("routine-words").textContent = reminders.on ? reminders.words : say("No reminders.");
  $("welcome-routine").hidden = !reminders.on;
  $("welcome-routine").textContent = `${reminders.words} ${say("You can change or stop them on this page.")}`;
  $("routine-next").hidden = !reminders.next;
  $("routine-next").textContent = reminders.next ? `${titleOf(channel)} · ${say("Next: {0}", dateIn(reminders.next * 1000, reminders.time_zone))}` : "";
}

export function bindReminders(session) {
  $("routine-change").onclick = async () => {
    const before = fill(session.view.reminders);
    // It stays open, with what was typed, until the office has taken it.
    $("routine-form").onsubmit = async (event) => {
      if (!event.submitter?.value) return;
      event.preventDefault();
      const changed = Object.entries(chosen()).filter(([name, value]) => value !== before[name]);
      try {
        await session.call("POST", "reminders", { body: Object.fromEntries(changed) });
        $("routine").close();
      } catch (refusal) {
        Object.assign($("routine-problem"), { textContent: refusal.message, hidden: false });
      }
    };
    await answerTo($("routine"));
  };
}

/** Gives the fields as they stand, so that only a change is sent, and the rest follows the office. */
function fill(reminders) {
  const { on, days, time, time_zone: zone, paused_until: pausedUntil, channel, channels, address } = reminders;
  const fields = $("routine-form").elements;
  draw($("routine-days"), DAYS, () =>
    DAYS.map((value, day) =>
      h("label", {}, h("input", { type: "checkbox", value, "aria-label": weekday(day, "long") }), weekday(day, "short")),
    ),
  );
  for (const box of $("routine-days").querySelectorAll("input")) box.checked = on && days.includes(box.value);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([zone, here, ...Intl.supportedValuesOf("timeZone")]);
  fields.time_zone.replaceChildren(...[...zones].map((value) => h("option", { value }, value.replaceAll("_", " "))));
  fields.channel.replaceChildren(...channels.map((it) => h("option", { value: it.name }, titleOf(it))));
  fields.time.value = time;
  fields.paused_until.value = pausedUntil ?? "";
  fields.channel.value = channel;
  fields.address.value = address ?? "";
  fields.channel.onchange = () => {
    fields.address.required = channels.find(({ name }) => name === fields.channel.value).needs_address;
    $("routine-address").hidden = !fields.address.required;
  };
  fields.channel.onchange();
  $("routine-problem").hidden = true;
  return chosen();
}

function chosen() {
  const days = [...$("routine-days").querySelectorAll(":checked")].map(({ value }) => value).join();
  return { ...Object.fromEntries(new FormData($("routine-form"))), days, on: days !== "" };
}
