// Draws a round on a copy of the empty offline page. The lines that win and every word are the server's, from that page.

/**
 * @typedef {object} Position
 * @property {string[]} cells of the discs in order, each its column and its row
 * @property {string[][]} lines that the last disc completed
 * @property {string} result "first", "second", "draw", or empty
 */

export const seats = ["first", "second"];

/** The offline page's form, as the server drew it. @type {HTMLFormElement} */
export let blank;
/** @type {DocumentFragment} */
let parts;

/** @param {Document} page the offline page */
export function useTemplate(page) {
  blank = page.querySelector("#offline").cloneNode(true);
  parts = page.querySelector("#offline-parts").content;
}

/** @param {string} selector @returns {Element} a copy of one of the page's spare parts */
export const part = (selector) => parts.querySelector(selector).cloneNode(true);

/** @param {string} name @param {...(string | number)} values @returns {string} */
export const word = (name, ...values) =>
  part(`[value="${name}"]`).textContent.replace(/\{(\d)\}/g, (_, index) => values[index]);

/** @param {...(string | false | undefined)} all @returns {string} */
export const sentences = (...all) =>
  all.filter(Boolean).reduce((said, next) => (said ? word("sentences", said, next) : next), "");

/** @param {string} [opening] the colour that opens @returns {string[]} each seat's colour */
export function palette(opening) {
  const all = blank.dataset.palettes.match(/\S+/g).map((pair) => pair.split(","));
  return all.find(([first]) => first === opening) ?? all[0];
}

/** @param {string} moves @param {string} column @returns {number} where a disc lands, or 0 if the board has no such cell */
export function landing(moves, column) {
  const row = moves.split(column).length;
  return blank.querySelector(`#cell${column}${row}`) ? row : 0;
}

/** @param {string} moves @returns {Position} */
export function positionOf(moves) {
  const cells = [...moves].map((column, index) => column + landing(moves.slice(0, index), column));
  const mover = (cells.length + 1) % 2;
  const held = cells.filter((_, index) => index % 2 === mover);
  const all = blank.dataset.lines.split(" ").map((line) => line.match(/../g));
  const lines = all.filter((line) => line.every((cell) => held.includes(cell)));
  const filled = cells.length === blank.querySelectorAll(".grid td").length;
  return { cells, lines, result: lines.length > 0 ? seats[mover] : filled ? "draw" : "" };
}

/** @param {string} colour @returns {HTMLElement} */
const disc = (colour) => Object.assign(document.createElement("i"), { className: `disc ${colour}` });

/** @param {HTMLElement} form @param {Position} position @param {string[]} colours @param {boolean} falls the last disc is new */
export function drawDiscs(form, { cells, lines }, colours, falls) {
  cells.forEach((cell, index) => {
    const [colour, last, winning] = [colours[index % 2], index === cells.length - 1, lines.flat().includes(cell)];
    const piece = Object.assign(disc(colour), { id: colour + cell });
    piece.classList.toggle("last", last);
    piece.toggleAttribute("data-winning", winning);
    if (last && falls) piece.dataset.fall = "1";
    const words = form.querySelector(`#cell${cell} b`);
    words.textContent = word(`${colour}-${winning ? "winning" : "cell"}${last ? "-last" : ""}`);
    words.before(piece);
  });
  if (lines.length === 0) return;
  const strokes = part(".strokes");
  const ends = lines.map(([from, , , to]) => `M${from[0]} -${from[1]}L${to[0]} -${to[1]}`);
  const path = strokes.firstElementChild;
  strokes.replaceChildren(...ends.map(() => path.cloneNode()));
  for (const [index, d] of ends.entries()) strokes.children[index].setAttribute("d", d);
  form.querySelector(".frame").append(strokes);
}

/** @param {HTMLElement} form @param {string} moves @param {string | false} colour of the next disc, if there can be one */
export function drawColumns(form, moves, colour) {
  for (const button of form.querySelectorAll(".columns button")) {
    const row = landing(moves, button.value);
    button.setAttribute("aria-label", word(row ? "lands" : "full", button.value, row));
    if (!row || !colour) continue;
    button.removeAttribute("aria-disabled");
    Object.assign(button.dataset, { row, disc: colour });
    button.append(disc(colour));
  }
}

/** @param {HTMLElement} form @param {Position} position @param {string[]} colours @returns {string} the headline, to be spoken */
export function drawTurn(form, { cells, result }, colours) {
  const seat = result ? seats.indexOf(result) : cells.length % 2;
  const colour = colours[seat] ?? "";
  const headline = word(colour ? `${colour}-${result ? "wins" : "turn"}` : "draw");
  form.querySelector(".turn > .disc").replaceWith(disc(colour));
  form.querySelector("#headline").textContent = headline;
  form.querySelector("#headline + span").textContent = colour && word(seats[seat]);
  return result && colour ? headline : word("sentence", headline);
}

/** @param {HTMLElement} form @param {number[]} score @param {string[]} colours */
export function drawScore(form, score, colours) {
  form.querySelectorAll(".score > div").forEach((side, index) => {
    const colour = colours[index];
    if (colour) side.querySelector("dt").replaceChildren(disc(colour), word(`${colour}-${seats[index]}`));
    side.querySelector("dd").textContent = score[index];
  });
}
