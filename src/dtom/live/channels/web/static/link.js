// A sign-in link is `…/#token=TOKEN` or `…/#invitation=CODE`. A browser sends a fragment to no server.

/** From a whole link or a bare token, perhaps with the full stop or bracket that followed it. */
export const tokenIn = (text) => text.match(/(?:^|#token=)([\w-]+)\W*$/)?.[1];

export const invitationIn = (text) => text.match(/#invitation=([\w-]+)\W*$/)?.[1];

/** Takes it out of the address bar, where it could be seen or copied. */
export function takeFromAddress(findIn) {
  const found = findIn(location.hash);
  if (found) history.replaceState(null, "", location.pathname);
  return found;
}
