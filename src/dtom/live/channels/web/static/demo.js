// The entry point of a demo office: be anyone, and watch every mind.

import { pause, request } from "./api.js";
import { enter, suspend } from "./app.js";
import { showTrouble } from "./banner.js";
import { $, avatar, h } from "./dom.js";
import { takeFromAddress, tokenIn } from "./link.js";
import { watchMinds } from "./minds.js";
import { Session } from "./session.js";
import { filled } from "./words.js";

const sessions = new Map();
let chosen = null;

async function patiently(method, path, options) {
  for (;;) {
    try {
      return await request(method, path, options);
    } catch (refusal) {
      showTrouble(refusal);
      await pause(2);
    }
  }
}

async function become(name) {
  chosen = name;
  sessionStorage.setItem("dtom-person", name);
  suspend();
  if (!sessions.has(name)) {
    const { token } = await patiently("POST", "demo/token", { body: { name } });
    if (!sessions.has(name)) sessions.set(name, new Session(token, () => renew(name)));
  }
  if (chosen === name) enter(sessions.get(name), { examples, onView: showWho });
}

/** Only with their view, so that a name is never over another person's chat. */
function showWho({ me }) {
  for (const button of $("switcher").children) button.setAttribute("aria-pressed", button.value === me.name);
}

const firstName = (title) => title.split(" ")[0];

function examples({ view, colleagues: [colleague] }) {
  const written = view.reads_text ? view.me.topics.flatMap((topic) => topic.examples) : [];
  return written
    .filter((words) => colleague || !words.includes("{0}"))
    .map((words) => filled(words, colleague && firstName(colleague.title)));
}

function renew(name) {
  sessions.get(name)?.stop();
  sessions.delete(name);
  become(name);
}

async function linkedPerson() {
  const token = takeFromAddress(tokenIn);
  const me = token && (await request("GET", "me", { token }).catch(() => null));
  return me?.name;
}

function switchButton({ id, title }, people) {
  const first = firstName(title);
  const shared = people.some((other) => other.id !== id && firstName(other.title) === first);
  const attributes = { value: id, "aria-label": title, onclick: () => id === chosen || become(id) };
  return h("button", attributes, avatar(title), h("bdi", {}, shared ? title : first));
}

const { people } = await patiently("GET", "demo/people");
$("switcher").append(...people.map((person) => switchButton(person, people)));
const wanted = (await linkedPerson()) ?? sessionStorage.getItem("dtom-person");
become(people.some(({ id }) => id === wanted) ? wanted : people[0].id);
watchMinds();

addEventListener("hashchange", async () => {
  const name = await linkedPerson();
  if (name) become(name);
});
