// Shows one session in the panes.

import { announce, showTrouble } from "./banner.js";
import { bindChat, showChat } from "./chat.js";
import { keepContacts, showContacts } from "./contacts.js";
import { Conversation } from "./conversation.js";
import { $ } from "./dom.js";
import { bindLanguage, showLanguage, unbindLanguage } from "./language.js";
import { showPicture } from "./picture.js";
import { askConsent, bindPrivacy, showPrivacy } from "./privacy.js";
import { showQuestionnaire } from "./questionnaire.js";
import { bindReminders, showReminders } from "./reminders.js";
import { showReports } from "./reports.js";
import { showWeeks } from "./weeks.js";
import { say } from "./words.js";

// Kept in memory alone, so that chat text is stored nowhere.
const conversations = new WeakMap();
let current = null;

/** `examples` gives things to say, offered under the greeting. */
export function enter(session, { onView = () => {}, examples = () => [] }) {
  suspend();
  current = session;
  if (!conversations.has(session)) conversations.set(session, new Conversation(session));
  const conversation = conversations.get(session);
  session.watch((view) => {
    const isFirst = $("app").inert;
    keepContacts(view);
    showLanguage(view);
    showContacts();
    $("app").hidden = $("app").inert = false;
    conversation.greet(examples(session));
    if (isFirst) open(session, conversation);
    if (conversation.followErasure()) showErased();
    markUnread(conversation.showNotices(view.notices), view.notices);
    showChat(session, conversation);
    showPicture(view);
    showWeeks(view);
    showReminders(view);
    showQuestionnaire(session);
    showReports(session, conversation);
    showPrivacy(view);
    askConsent(session, isFirst);
    onView(view);
  });
}

/** Nothing that one person has begun is left for the next to finish. */
export function suspend() {
  current?.stop();
  unbindLanguage();
  for (const dialog of document.querySelectorAll("dialog.personal[open]")) dialog.close();
  $("app").inert = true;
  $("message").value = "";
  $("taken-back").replaceChildren();
  announce("");
}

export function leave() {
  suspend();
  $("app").hidden = true;
  showTrouble(null);
}

function open(session, conversation) {
  conversation.open();
  bindChat(conversation);
  bindPrivacy(session);
  bindReminders(session);
  bindLanguage(session);
}

function showErased() {
  $("message").value = "";
  $("taken-back").replaceChildren();
  announce(say("Your data has been erased."));
}

function markUnread(anyIsNew, notices) {
  const { classList } = $("tabs").firstElementChild;
  if (anyIsNew && $("app").dataset.shown !== "chat") classList.add("unread");
  if (!notices.length) classList.remove("unread");
}

for (const jump of document.querySelectorAll(".jump")) {
  jump.onclick = () => {
    $(jump.value).closest("section").scrollIntoView();
    $(jump.value).focus();
  };
}

for (const tab of $("tabs").children) {
  tab.onclick = () => {
    $("app").dataset.shown = tab.value;
    tab.classList.remove("unread");
    for (const other of $("tabs").children) other.setAttribute("aria-current", other === tab);
    document.querySelector(".aside").scrollTop = 0;
  };
}
