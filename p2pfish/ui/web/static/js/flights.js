// Cards that fly from one place on the table to another.
import { html, render } from "../vendor/preact-htm.js";
import { Card } from "./cards/cards.js";

const FLIGHT_MS = 220;
const STAGGER_MS = 45;
const MOST_STAGGER_MS = 300;

function spot(place, card) {
  const own = card && document.querySelector(`[data-hand="${place}"] [data-card="${card}"]`);
  const element = own || document.querySelector(`[data-place="${place}"]`);
  const box = element?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, own } : null;
}

function launch(card, from, to, delay) {
  const flier = document.body.appendChild(document.createElement("div"));
  flier.className = "flier";
  flier.setAttribute("aria-hidden", "true");
  render(html`<${Card} code=${card} />`, flier);
  const at = ({ x, y }) => ({ transform: `translate(${x}px, ${y}px) translate(-50%, -50%)` });
  const flight = flier.animate([at(from), at(to)], {
    duration: FLIGHT_MS,
    delay,
    easing: "ease-out",
    fill: "both",
  });
  flight.onfinish = flight.oncancel = () => flier.remove();
  to.own?.animate([{ opacity: 0 }, { opacity: 0 }], FLIGHT_MS + delay);
}

// Call it before the table is redrawn: the cards leave from where they lie now. One that was drawn by hand is there.
export function fly(flights, maySee = (_seat) => true) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const leaving = flights.flatMap((flight) =>
    flight.cards.filter((face) => !spot(flight.goal, face)?.own).map((face, index) => {
      const card = flight.private_to === null || maySee(flight.private_to) ? face : null;
      const delay = Math.min(index * STAGGER_MS, MOST_STAGGER_MS);
      return { card, flight, delay, from: spot(flight.source, card) };
    }),
  );
  requestAnimationFrame(() => {
    for (const { card, flight, delay, from } of leaving) {
      const start = from ?? spot(flight.source);
      const goal = spot(flight.goal, card);
      if (start && goal) launch(card, start, goal, delay);
    }
  });
}
