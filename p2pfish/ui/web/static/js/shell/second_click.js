// @ts-check
// A click often changes what is under the pointer. So for a moment after it, an unseen shield covers that spot.

const SHIELDED_MS = 500; // the usual longest gap within a double click
const CONTROLS = "button, a, summary, [type=radio], [type=checkbox]";

const root = document.documentElement;
let timer = 0;

/** The shield is a part of the body, or of an open dialogue: see base.css. @param {Event} event */
function isOnShield({ target }) {
  return root.classList.contains("shielded") && target instanceof Element && target.matches("body, dialog");
}

/** @param {MouseEvent} event */
function raise({ target, detail, clientX, clientY }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || !detail || control.hasAttribute("data-repeats")) return;
  root.style.setProperty("--clicked-x", `${clientX}px`);
  root.style.setProperty("--clicked-y", `${clientY}px`);
  root.classList.add("shielded");
  clearTimeout(timer);
  timer = setTimeout(() => root.classList.remove("shielded"), SHIELDED_MS);
}

export function guardAgainstSecondClicks() {
  addEventListener("click", (event) => (isOnShield(event) ? event.stopPropagation() : raise(event)), true);
  addEventListener("mousedown", (event) => isOnShield(event) && event.preventDefault(), true);
}
