// What is wrong with the page's layout as it stands, as a list of sentences.
(longNames) => {
  const faults = new Set(), page = document.documentElement;
  const isShown = (node) => node.checkVisibility({visibilityProperty: true, opacityProperty: true})
    && !node.closest("[inert], .visually-hidden") && node.getBoundingClientRect().width > 1;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.id || node.textContent.slice(0, 30) || node.getAttribute("class");
  const blame = (node, fault) => faults.add(`${name(node)} ${fault}`);
  const sticksOut = (inner, outer, slack) => inner.left < outer.left - slack
    || inner.right > outer.right + slack || inner.top < outer.top - slack
    || inner.bottom > outer.bottom + slack;
  const scroller = (node) => {
    while ((node = node.parentElement)) if (/auto|scroll/.test(getComputedStyle(node).overflow)) return node;
  };
  const shared = (a, b) => new DOMRect(Math.max(a.left, b.left), Math.max(a.top, b.top),
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)),
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)));
  const pairs = function* (list) {
    for (const [index, one] of list.entries()) for (const other of list.slice(index + 1)) yield [one, other];
  };
  const controls = all("button, a.button, label.button, select, textarea, input:not([type=file])");

  for (const node of controls)
    if (Math.min(box(node).width, box(node).height) < 43.9) blame(node, "is too small");

  const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
  for (const node of all(".stage :is(#board, #prompt, #note, button, .bar > *), .sheet, #notice"))
    if (!scroller(node) && sticksOut(box(node), screen, 1)) blame(node, "is off the screen");
  for (const node of [page, ...all(".sheet-body, .actions")])
    if (node.scrollWidth > node.clientWidth + 1) faults.add(`${node.className} scrolls sideways`);
  if (document.querySelector(".stage") && page.scrollHeight > innerHeight) faults.add("it scrolls");

  // Clipping. An ellipsis is right only for a long typed name, and for a summary that a tap opens.
  const shortened = ".ticker-line *, .save a p, .fairness th";
  const isLongName = (node) => longNames.includes(node.textContent)
    && node.matches(node.textContent.length > 11 ? ".chip > span, .seats b" : ".chip > span");
  for (const node of all("h1, h2, h3, p, b, small, span, legend, th, td, button, a.button")) {
    if (node.matches(shortened) || isLongName(node)) continue;
    const hides = getComputedStyle(node).overflow !== "visible";
    if (node.clientWidth && node.scrollWidth > node.clientWidth + 1) blame(node, "is too wide");
    if (hides && node.scrollHeight > node.clientHeight + 4) blame(node, "is cut off");
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const node of all("select, input[placeholder]")) {
    const style = getComputedStyle(node), shown = node.options ? style : getComputedStyle(node, "::placeholder");
    const room = node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    pen.font = `${shown.fontWeight} ${shown.fontSize} ${shown.fontFamily}`;
    for (const text of node.options ? [...node.options].map((option) => option.text) : [node.placeholder])
      if (pen.measureText(text).width > room + 1) blame(node, `cuts "${text}"`);
  }

  // Overlap. What floats over a scrolling page can be scrolled clear.
  const floats = (node) => node !== page && (getComputedStyle(node).position === "sticky"
    || node.matches(".frame:has(.page, .sheet) #notice") || floats(node.parentElement));
  const parts = [...controls, ...all(".stage :is(#board, #prompt, .seats li, .tray > *, h1), #notice p, .strip p")]
    .filter((node) => !floats(node)).map((node) => [node, box(node), scroller(node)]);
  for (const [[one, a, within], [other, b, otherWithin]] of pairs(parts)) {
    const {width, height} = shared(a, b), nested = one.contains(other) || other.contains(one);
    const isBadge = one.matches(".seal, #do-whole-board") && other.id === "board";
    if (width > 3 && height > 3 && !nested && !isBadge && within === otherWithin) blame(one, `overlaps ${name(other)}`);
  }

  // Each line of text, as far as it shows. A note is meant to cover the prompt, and a piece a number.
  const lines = [], range = new Range(), texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const node = text.parentElement;
    if (!(node instanceof SVGElement ? /\p{L}{2}/u : /\S/).test(text.data)) continue;
    if (!isShown(node) || floats(node) || node.closest("#prompt:has(~ #note)")) continue;
    range.selectNode(text);
    for (const {x, y, width, height} of range.getClientRects()) {
      let ink = new DOMRect(x, y + height / 4, width, height / 2); // a line's box is taller than its letters
      for (let outer = node; outer !== page; outer = outer.parentElement)
        if (getComputedStyle(outer).overflow !== "visible") ink = shared(ink, box(outer));
      if (ink.width < 2 || ink.height < 2) continue;
      lines.push([text, ink]);
      const button = node.closest(".button, .chip");
      if (button && sticksOut(ink, box(button), 1)) blame(button, "spills its words");
    }
    if (lines.at(-2)?.[0] !== text || node.closest("code")) continue;
    for (const word of text.data.matchAll(/[\p{Lu}\p{Ll}]{2,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const tops = new Set([...range.getClientRects()].map(({top}) => top));
      if (tops.size > 1) blame(node, `breaks "${word[0]}"`);
    }
  }
  for (const [[one, a], [other, b]] of pairs(lines)) {
    const {width, height} = shared(a, b);
    const isOutline = one.data === other.data && !sticksOut(a, b, 1);
    if (width > 1 && height > 1 && one !== other && !isOutline) faults.add(`"${one.data}" is written over "${other.data}"`);
  }
  return [...faults];
}
