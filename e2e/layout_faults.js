// What is wrong with the page's layout as it stands, as a list of sentences.
() => {
  const faults = new Set(), page = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) =>
    node.checkVisibility({visibilityProperty: true, opacityProperty: true})
    && !node.closest("[inert], .visually-hidden") && node.getBoundingClientRect().width > 1);
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.id || node.textContent.slice(0, 30) || node.getAttribute("class");
  const blame = (node, fault) => faults.add(`${name(node)} ${fault}`);
  const sticksOut = (inner, outer, slack) => inner.left < outer.left - slack
    || inner.right > outer.right + slack || inner.top < outer.top - slack
    || inner.bottom > outer.bottom + slack;
  const scroller = (node) => {
    while ((node = node.parentElement)) if (/auto|scroll/.test(getComputedStyle(node).overflow)) return node;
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

  // Clipping. An ellipsis is right only for a long name, and for a summary that a tap opens.
  const shortened = ".ticker-line *, .save a p, .fairness th, .chip > span";
  for (const node of all("h1, h2, h3, p, b, small, span, legend, th, td, button, a.button")) {
    if (node.matches(shortened) || (node.matches(".seats b") && node.textContent.length > 11)) continue;
    const hides = getComputedStyle(node).overflow !== "visible";
    if (node.clientWidth && node.scrollWidth > node.clientWidth + 1) blame(node, "is too wide");
    if (hides && node.scrollHeight > node.clientHeight + 4) blame(node, "is cut off");
  }

  // Overlap. What floats over a scrolling page can be scrolled clear.
  const floats = ".start, #sheet-Results .row, .frame:has(.page, .sheet) #notice";
  const parts = [...controls, ...all(".stage :is(#board, #prompt, .seats li, .tray > *, h1), #notice p, .strip p")]
    .filter((node) => !node.closest(floats)).map((node) => [node, box(node), scroller(node)]);
  for (const [index, [one, a, within]] of parts.entries())
    for (const [other, b, otherWithin] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const nested = one.contains(other) || other.contains(one);
      if (across > 3 && down > 3 && !nested && within === otherWithin) blame(one, `overlaps ${name(other)}`);
    }
  return [...faults];
}
