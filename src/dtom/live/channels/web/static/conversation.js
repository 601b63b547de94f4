// What a person and their agent have said since the page was opened.

import { pause } from "./api.js";
import { contactsIn } from "./contacts.js";
import { $, draw, h, icon } from "./dom.js";
import {
  claimTag,
  contactsNote,
  fromAgent,
  fromMe,
  markFailed,
  removeKeepingFocus,
  typingDots,
  withContactsApart,
  withContactsTappable,
} from "./messages.js";
import { capitalised, number, said, say, translate, when } from "./words.js";

const SLOW_SECONDS = 5;
// Messages go in order, but one that may tell of danger does not wait long behind another.
const QUEUE_SECONDS = 2;

export class Conversation {
  #session;
  #greeting = h("div", {});
  #thread = h("div", { class: "thread" }, this.#greeting);
  #hasBegun = false;
  #erasedAt;
  #notices = new Map();
  #checkInsUnderWay = new Set();
  #latest = Promise.resolve();

  constructor(session) {
    this.#session = session;
  }

  open() {
    translate(this.#thread);
    $("log").replaceChildren(this.#thread);
    scrollDown();
  }

  greet(examples) {
    const { me, reads_text: readsText } = this.#session.view;
    const words = readsText
      ? say("Hello, {0}. Tell me in your own words how you or a colleague are doing, or use the buttons below. I always show what I understood, and you can undo it.", me.title)
      : say("Hello, {0}. Use the buttons below to say how you or a colleague are doing. You can always undo it.", me.title);
    const openers = [
      ...examples.map((text) => [text, text]),
      ["/status", say("How am I doing?")],
      ["/privacy", say("Who can see this?")],
    ];
    const opener = ([text, shown]) =>
      h("button", { class: "answer fleeting", onclick: () => this.tell(text, shown) }, shown);
    draw(this.#greeting, [words, openers], () => [fromAgent("", [words], ...(this.#hasBegun ? [] : openers.map(opener)))]);
  }

  /** Whether the person has erased their data since the last view, on any device. If so, the chat goes too. */
  followErasure() {
    const before = this.#erasedAt;
    this.#erasedAt = this.#session.view.me.erased_at;
    if (before === undefined || before === this.#erasedAt) return false;
    this.#thread.replaceChildren(fromAgent("", [said("We start afresh. How are things?")]));
    this.#notices.clear();
    return true;
  }

  /** With `replyTo`, it acts on that turn and not on the latest. */
  tell(text, shown = text, replyTo = undefined) {
    return this.#send(shown, "chat", { text, reply_to: replyTo });
  }

  async checkIn(shown, subject, { topic, side, level }) {
    const name = `${subject} ${topic} ${side} ${level}`;
    if (this.#checkInsUnderWay.has(name)) return;
    this.#checkInsUnderWay.add(name);
    await this.#send(shown, "reports", { subject, topic, ...(side ? { holds: side === "holds" } : { level }) });
    this.#checkInsUnderWay.delete(name);
  }

  /** Whether any was new. One that the person has dismissed stays, and one that is withdrawn goes. */
  showNotices(notices) {
    for (const [id, shown] of this.#notices) {
      if (notices.some((notice) => notice.id === id)) continue;
      if (!shown.matches(".dismissed")) removeKeepingFocus(shown);
      this.#notices.delete(id);
    }
    const fresh = notices.filter(({ id }) => !this.#notices.has(id));
    for (const notice of fresh) {
      this.#notices.set(notice.id, this.#notice(notice));
      this.#add(this.#notices.get(notice.id));
    }
    return fresh.length > 0;
  }

  /** Gives the turn, or null. A retry carries the same key, so it counts once even if only its answer was lost. */
  #send(shown, path, body, key = crypto.getRandomValues(new Uint32Array(4)).join("-")) {
    const mine = fromMe(shown);
    const typing = typingDots();
    const exchange = h("div", { class: "exchange" }, mine, typing);
    const offerContacts = (...note) => {
      exchange.querySelector(":scope > .contacts")?.remove();
      exchange.append(contactsNote(...note));
      scrollDown();
    };
    const slow = setTimeout(offerContacts, SLOW_SECONDS * 1000, said("This is taking a while. If you need a person:"));
    const answered = (turn) => {
      clearTimeout(slow);
      if (contactsIn(turn.reply)) exchange.querySelector(":scope > .contacts")?.remove();
      this.#withdrawFleeting();
      typing.replaceWith(this.#reply(turn));
      scrollDown();
      return turn;
    };
    const refused = (refusal) => {
      clearTimeout(slow);
      typing.remove();
      markFailed(mine, refusal, () => {
        removeKeepingFocus(exchange);
        this.#send(shown, path, body, key);
      });
      offerContacts(said("If you need a person:"), refusal.help);
      return null;
    };
    this.#hasBegun = true;
    this.#withdrawFleeting();
    this.#add(exchange);
    this.#latest = Promise.race([this.#latest, pause(QUEUE_SECONDS)])
      .then(() => this.#session.call("POST", path, { body, key }))
      .then(answered, refused);
    return this.#latest;
  }

  #reply({ id, reply, claims, options, can_undo: canUndo, can_restore: canRestore, gives_help: givesHelp }) {
    // A question about danger is the office's own, and its answer must never be taken for a stale one.
    const replyTo = (!givesHelp && id) || undefined;
    const kind = replyTo ? "answer" : "answer fleeting";
    const tags = claims.map((claim) => this.#claim(claim));
    const button = (text, shown, symbol, onAnswered = () => {}) => {
      const onclick = async ({ currentTarget }) => {
        removeKeepingFocus(currentTarget.closest(".options") ?? currentTarget);
        if (await this.tell(text, currentTarget.textContent, replyTo)) onAnswered();
      };
      return h("button", { class: kind, onclick }, symbol, shown);
    };
    const strikeOut = () => tags.forEach((tag) => tag.classList.add("undone"));
    return fromAgent(
      givesHelp ? "helping" : "",
      givesHelp ? withContactsApart(reply) : withContactsTappable(reply),
      ...tags,
      h("div", { class: "row options" }, ...options.map((option) => button(option, capitalised(option)))),
      canUndo && button("/undo", said("Undo"), icon("undo"), strikeOut),
      canRestore && button("/restore", said("Restore"), icon("restore")),
    );
  }

  #claim({ subject, topic, holds, noted, level }) {
    const { view, colleagues } = this.#session;
    const colleague = colleagues.find(({ id }) => id === subject);
    const who = subject === view.me.name ? say("You") : (colleague?.title ?? subject);
    const side = holds ? "holds" : "denies";
    const word = view.me.topics.find(({ name }) => name === topic)?.[side].word ?? topic;
    return claimTag(who, level === undefined ? word : `${number(level)}/10`, side, noted);
  }

  /** These act on whatever came last, so they would mislead once more has been said. */
  #withdrawFleeting() {
    const within = this.#thread.isConnected ? $("app") : this.#thread;
    for (const element of within.querySelectorAll(".fleeting")) removeKeepingFocus(element);
  }

  #notice({ id, at, text }) {
    const onclick = async () => {
      shown.classList.add("dismissed"); // the next view may come before the answer
      if (await this.#session.attempt("DELETE", `notices/${id}`)) removeKeepingFocus(dismiss);
      else shown.classList.remove("dismissed");
    };
    const dismiss = h("button", { onclick }, said("Got it"));
    const shown = fromAgent("notice", withContactsTappable(text), dismiss, h("span", { class: "small" }, when(at)));
    return shown;
  }

  #add(element) {
    this.#thread.append(element);
    scrollDown();
  }
}

/** To the end, unless that would hide the start of a reply that gives help: the emergency number is there. */
function scrollDown() {
  const log = $("log");
  const help = log.querySelector(".exchange:last-child .helping");
  log.scrollTop = help ? help.offsetTop - 8 : log.scrollHeight;
}

// As when a phone's keyboard rises, or the tab is shown again.
new ResizeObserver(scrollDown).observe($("log"));
