// Takes a player who waits in a room to their next game, from any other page. It polls, since the page may hold a stream.
import { root } from "./page.js";

const everyMs = 2000;

/** A failure is not reported, since the next try is soon. */
async function ask() {
  const game = await fetch("/rooms/call", { headers: { "Page-Language": root.lang } }) // so it is no page load
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
  if (game.startsWith("/m/") && game !== location.pathname) location.assign(game);
  else setTimeout(ask, everyMs);
}

setTimeout(ask, everyMs);
