// The ways to a token other than a link that holds one: an invitation, and the company's sign-in.

import { request } from "./api.js";

const BEGUN = "dtom-company";

export const accept = async (invitation) => (await request("POST", "sessions", { body: { invitation } })).token;

export const askForALink = (email) => request("POST", "invitations", { body: { email } });

export async function goToCompany() {
  const { url, state, secret } = await request("POST", "sessions/company");
  sessionStorage.setItem(BEGUN, JSON.stringify({ state, secret }));
  location.assign(url);
}

/** What the company has sent the browser back with, or null. It leaves the address bar. */
export function takeAnswerFromAddress() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("state")) return null;
  history.replaceState(null, "", location.pathname);
  return answer;
}

/** Gives a token, or null if this tab did not begin that sign-in, or the company said no. */
export async function finishWithCompany(answer) {
  const { state, secret } = JSON.parse(sessionStorage.getItem(BEGUN)) ?? {};
  sessionStorage.removeItem(BEGUN);
  if (answer.get("state") !== state || !answer.get("code")) return null;
  return (await request("POST", "sessions", { body: { code: answer.get("code"), secret } })).token;
}
