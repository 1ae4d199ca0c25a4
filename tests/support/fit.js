// What is wrong with the page as it is drawn now. fit.py runs it.
() => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && each.getBoundingClientRect().width > 1 && !each.closest(".unseen"),
    );
  const tell = (fault, each) =>
    faults.push(`${fault}: ${each.className || each.tagName} ${each.textContent.trim().slice(0, 24)}`);

  for (const each of [document.documentElement, ...shown("*")]) {
    const { left, right } = each.getBoundingClientRect();
    if (!each.closest("svg, .name, .counts bdi, .meanwhile") && (left < -0.5 || right > innerWidth + 0.5))
      tell("off the side", each);
  }
  // A table in play must be whole on the screen. Lists and results may scroll down.
  const isInPlay = root.querySelector(".game:not(.replay) .felt:not(.bare), .wall .felt, .holders");
  for (const each of [document.documentElement, ...shown("main, .felt, .dialog-body")]) {
    if (each.scrollWidth > each.clientWidth + 1) tell("scrolls sideways", each);
    if (isInPlay && each.scrollHeight > each.clientHeight + 1)
      tell(`scrolls ${each.scrollHeight - each.clientHeight} px`, each);
  }

  const isOnTop = (each, across, down) => {
    const box = each.getBoundingClientRect();
    const top = document.elementFromPoint(box.left + across * box.width, box.top + down * box.height);
    return each.contains(top) || (top?.matches(".target") && top.parentNode.contains(each));
  };
  const corners = [0.15, 0.85].flatMap((across) => [0.15, 0.85].map((down) => [across, down]));
  const read =
    ".seat .name, .tally, .side b, .set, .want, .bubble, .shown > span, .prompt p, .caption, .counts b, .holders .chip";
  for (const each of shown(`${read}, .hand .card`)) {
    if (!isInPlay) each.scrollIntoView({ block: "center" });
    const points = each.matches(".card")
      ? [
          [0.1, 0.1],
          [0.38, 0.1],
          [0.38, 0.55],
          [0.1, 0.9],
        ]
      : corners;
    if (!points.every((point) => isOnTop(each, ...point))) tell("covered", each);
  }
  for (const [part, whole] of [
    [".tally, .name", ".seat"],
    [".hand .card", ".hand-space"],
  ])
    for (const each of shown(part)) {
      const [inner, outer] = [each, each.closest(whole)].map((box) => box.getBoundingClientRect());
      if (inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1) tell("spills", each);
    }
  for (const each of shown(".seat .name"))
    if (each.scrollHeight > each.clientHeight + 2 && each.clientWidth < 64) tell("cut too short", each);

  for (const each of shown("button, a[href], input, select, summary")) {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    if (Math.min(width, height) < 43.9) tell(`only ${Math.round(width)} by ${Math.round(height)}`, each);
  }
  for (const each of shown("*")) each.scrollTop = 0;
  return [...new Set(faults)];
};
