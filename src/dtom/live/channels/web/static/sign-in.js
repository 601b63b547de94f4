// The entry point of a real office: signing in, and out.

import { request } from "./api.js";
import { enter, leave } from "./app.js";
import { announce } from "./banner.js";
import { forgetContacts } from "./contacts.js";
import { $, answerTo, avatar, confirmed, draw, h } from "./dom.js";
import { invitationIn, takeFromAddress, tokenIn } from "./link.js";
import { Session } from "./session.js";
import { accept, askForALink, finishWithCompany, goToCompany, takeAnswerFromAddress } from "./ways-in.js";
import { said, say } from "./words.js";

const STORED = "dtom-token";
const CANCEL_MS = 5000;
const DOORS = {
  new: () => [$("company").hidden ? said("Sign in with your link") : said("Sign in"), said("Open the personal link that you were sent. There is no password.")],
  invited: () => [said("Welcome"), said("This link is yours alone, and works once. It signs this browser in.")],
  mailed: () => [said("Look in your mail"), said("If that address is on this office’s list, a link is on its way. It works for an hour.")],
  refused: () => [said("That did not work"), said("That sign-in was refused, or took too long. Please try again.")],
  out: () => [said("You are signed out"), said("Open your personal link to sign in again.")],
  cancelled: () => [said("You are signed out"), said("Your link is cancelled too. Ask for a new one to come back.")],
  uncancelled: () => [said("You are signed out"), said("The office did not answer, so your link still works. Ask whoever runs it to revoke the link.")],
  revoked: () => [said("This link no longer works"), said("It has expired, was revoked, or is incomplete. Ask for a new one.")],
};
let session = null;

function start() {
  const door = DOORS[sessionStorage.getItem("door")] ?? DOORS.new;
  const token = localStorage.getItem(STORED);
  sessionStorage.removeItem("door");
  if (!token) return showDoor(door);
  $("door").hidden = true;
  session = new Session(token, () => forget("revoked"));
  enter(session, { onView: showAccount });
}

function showDoor(door) {
  const [title, text] = door();
  $("door-title").replaceChildren(title);
  $("door-text").replaceChildren(text);
  $("door").hidden = false;
  $("accept").hidden = door !== DOORS.invited;
  $("ways").hidden = door === DOORS.invited;
  $("door-title").focus();
}

function showAccount({ me }) {
  $("account").hidden = false;
  draw($("who"), me.title, (title) => [avatar(title), h("bdi", {}, title)]);
}

/** Reloading leaves nothing of the person in the page or its memory. */
function forget(door) {
  leave();
  forgetContacts();
  localStorage.removeItem(STORED);
  sessionStorage.setItem("door", door);
  location.reload();
}

async function signIn(token) {
  const before = localStorage.getItem(STORED);
  if (!before || before === token || (await agreesToSwitch(before, token))) {
    if (before !== token) forgetContacts();
    localStorage.setItem(STORED, token);
    if (session && before !== token) return location.reload();
  }
  if (!session) start();
}

/** Someone who slips you their own link could read what you then say. */
async function agreesToSwitch(before, token) {
  const whose = (token) => request("GET", "me", { token }).catch(() => null);
  const [present, offered] = await Promise.all([whose(before), whose(token)]);
  if (!offered) {
    announce(say("That link did not work, so your sign-in has not changed."));
    return false;
  }
  if (!present || present.name === offered.name) return true;
  return confirmed({
    title: say("Switch to {0}?", offered.title),
    text: say("You are signed in as {0}, and this link is someone else’s. They could see all that you report with it.", present.title),
    yes: say("Switch"),
    danger: true,
  });
}

/** A refusal goes on the door, or in the banner of someone who is signed in already. */
async function trying(work) {
  try {
    await work();
  } catch ({ message }) {
    if (!session && localStorage.getItem(STORED)) start();
    if (session) announce(say(message));
    else showDoor(() => [said("That did not work"), said(message)]);
  }
}

/** It takes a click, or a mail scanner that opens the link would use it up. */
function offer(invitation) {
  const enter = () => trying(async () => signIn(await accept(invitation)));
  if (localStorage.getItem(STORED)) return enter();
  $("accept").onclick = enter;
  showDoor(DOORS.invited);
}

/** Whether the address held a way in. */
function followAddress() {
  const [token, invitation, answer] = [takeFromAddress(tokenIn), takeFromAddress(invitationIn), takeAnswerFromAddress()];
  if (token) signIn(token);
  else if (invitation) offer(invitation);
  else if (answer) trying(() => finishWithCompany(answer).then((it) => (it ? signIn(it) : turnAway())));
  return Boolean(token || invitation || answer);
}

const turnAway = () => (localStorage.getItem(STORED) ? start() : showDoor(DOORS.refused));

$("company").onclick = () => trying(goToCompany);

$("mail-form").onsubmit = (event) => {
  event.preventDefault();
  trying(() => askForALink($("email").value).then(() => showDoor(DOORS.mailed)));
};

$("door-form").onsubmit = (event) => {
  event.preventDefault();
  const [token, invitation] = [tokenIn, invitationIn].map((findIn) => findIn($("link").value.trim()));
  $("link").value = "";
  if (token) signIn(token);
  else if (invitation) trying(async () => signIn(await accept(invitation)));
  else showDoor(DOORS.revoked);
};

$("sign-out").onclick = async () => {
  if (!(await answerTo($("leaving")))) return;
  if (!$("leaving-cancel").checked) return forget("out");
  const token = localStorage.getItem(STORED);
  leave();
  localStorage.removeItem(STORED); // first, since the office may never answer
  const cancelling = request("DELETE", "token", { token, signal: AbortSignal.timeout(CANCEL_MS) });
  forget(await cancelling.then(() => "cancelled", ({ status }) => (status === 401 ? "cancelled" : "uncancelled")));
};

// Signing in or out in one tab does the same in the others.
addEventListener("storage", ({ key }) => key === STORED && location.reload());

addEventListener("hashchange", followAddress);

if (!followAddress()) start();
