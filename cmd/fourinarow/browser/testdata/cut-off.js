// Lists the words on show that leave the screen or their control, are clipped, or break with no hyphen.
(() => {
  const boxes = "button, .button, summary, label, .chip, .card, .verdicts li, .turn p, .waiting-line";
  const faults = new Set();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const parent = text.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest("svg, textarea, select")) continue;
    const around = [];
    for (let e = parent; e !== document.body; e = e.parentElement) around.push([e, getComputedStyle(e)]);
    if (around.some(([, style]) => style.clipPath !== "none")) continue; // it is only for screen readers
    const floating = around.findIndex(([, style]) => ["absolute", "fixed"].includes(style.position));
    const limits = around
      .slice(0, floating + 1 || undefined)
      .filter(([e, style]) => (e.matches(boxes) && style.display !== "inline") || style.overflowX === "hidden")
      .map(([e]) => e.getBoundingClientRect());
    for (const { 0: word, index } of text.data.matchAll(/[^\s\p{Script=Han}\p{P}]+|\p{Script=Han}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter((piece) => piece.width > 0);
      const fault = (what) => faults.add(`${what}: "${word}" in ${text.data.trim().slice(0, 40)}`);
      for (const { left, right, top, bottom } of pieces) {
        const middle = (top + bottom) / 2;
        const leaves = (box) => left < box.left - 1 || right > box.right + 1 || middle < box.top || middle > box.bottom;
        if (left < -1 || right > document.documentElement.clientWidth + 1) fault("off the screen");
        if (limits.some(leaves)) fault("cut off");
      }
      const broken = pieces.length > 1 && pieces.at(-1).top > pieces[0].bottom - 8;
      if (broken && around[0][1].hyphens !== "auto" && !parent.closest("code")) fault("broken");
    }
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.add("it scrolls sideways");
  return [...faults];
})();
