// The things in the box: cards, Angels and tokens. Each says in words what its colour says.
import { h } from "../dom.js";

export const FAMILIES = ["elves", "magicians", "witches", "fairies", "ogres", "fools"];

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const nameOf = (state, seat) => state.names[seat] || `Seat\u00a0${seat}`;
export const namesOf = (state, seats) => new Intl.ListFormat("en-GB").format(seats.map((seat) => nameOf(state, seat)));
/** A crowd is only counted: each of its seats has a tag of its own. */
export const fewNamesOf = (state, seats) => (seats.length > 4 ? `${seats.length} players` : namesOf(state, seats));
export const art = (name) => h("img", { src: `/static/art/${name}.svg`, alt: "", draggable: "false" });
export const tag = (text, tone) => h(tone ? `span.tag.${tone}` : "span.tag", {}, text);

export const familyFace = (family) => [art(family), h("span", {}, capital(family))];
export const familyCard = (family) => h(`span.card.${family}`, {}, familyFace(family));
export const storyCard = (card) => h(`span.card.${card}`, {}, art(card), h("span", {}, capital(card)));
export const cardBack = (index = 0) => h("span.card.back", { "--index": index });

export function angels(count, places) {
  const shown = Math.min(Math.max(count, places), 4);
  const one = (_, index) => h(index < count ? "span.angel" : "span.angel.empty", {}, art("angel"));
  return h("span.angels", { role: "img", "aria-label": counted(count, "Angel") },
    count > shown ? [one(null, 0), `× ${count}`] : Array.from({ length: shown }, one));
}

export function subjectCard({ order, prompts }) {
  return h("div.subject", {},
    h("span.order", {}, h("span.unseen", {}, "Subject card "), order),
    h("ul", {}, prompts.map((prompt) => h("li", {}, prompt))));
}

/** What was just taken back, and what the Undo button would take back next. */
export function undoLine({ took_back: undone, takes_back: next, needs_hold: hold }) {
  return [undone && `Took back ${undone}.`, next && `${hold ? "Hold Undo for a second to take" : "Undo takes"} back ${next}.`].filter(Boolean).join(" ");
}
