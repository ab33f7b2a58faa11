// Carries out the lists of changes and of motions that py/chasebox/browser/ has worked out.
// A call from Python costs far more than the work itself, so each list takes only one.

const CHANGES = {
  fill: (element, html) => (element.innerHTML = html),
  unset: (element, name) => element.removeAttribute(name),
  set(element, name, value) {
    element.setAttribute(name, value);
    // Once a control has been used, only its property sets what it shows.
    if (name === "value" && String(element.value) !== value) element.value = value;
    if (name === "selected") element.selected = true;
  },
  remove: ({ children }, index) => children[index].remove(),
  move: ({ children }, from, to) => children[to].before(children[from]),
  insert(element, index, html) {
    const next = element.children[index];
    if (next) next.insertAdjacentHTML("beforebegin", html);
    else element.insertAdjacentHTML("beforeend", html);
  },
};

export function change(root, json) {
  for (const [kind, path, ...values] of JSON.parse(json)) {
    const element = path.reduce((parent, index) => parent.children[index], root);
    CHANGES[kind](element, ...values);
  }
}

const groups = {};

export function animate(json) {
  for (const [group, id, keyframes, timing] of JSON.parse(json)) {
    const animation = document.getElementById(id)?.animate(keyframes, timing);
    if (animation) (groups[group] ??= []).push(animation);
  }
}

export function finish(group) {
  for (const animation of groups[group]?.splice(0) ?? []) animation.finish();
}
