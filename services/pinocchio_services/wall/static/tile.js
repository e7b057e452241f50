// One board, as a wooden plaque.

import { h, redraw, svg } from "/static/dom.js";

const PHASES = new Map(
  Object.entries({
    lobby: "Free",
    starter: "Starting",
    story: "Story",
    grab: "Grab!",
    question: "Question",
    cards: "Guessing",
    stacking: "Stacking",
    declare: "Declaring",
    doubt: "Bluff?",
    verdict: "Bluff!",
    over: "Finished",
  }),
);
const MOST_BLOCKS = 25;
const LEFT = "This is how it stood when it was last heard.";
const SILENT = "Nothing is heard from it. This is how it last stood.";

const spoken = (word) => word.replaceAll("_", " ");

export const isPlaying = ({ online, state }) => online && state && !["lobby", "over"].includes(state.phase);

export function troubles({ online, doubt, state }) {
  if (!online) return ["Offline"];
  if (doubt === "twins") return ["Name clash"];
  const faults = [state?.scale === "fault" && "Scale fault", state?.durable === false && "Not saving"];
  return [...faults, state?.stuck.length && "Stuck button"].filter(Boolean);
}

export function drawTile(tile, board) {
  const { board: name, online, doubt, state } = board;
  const faults = troubles(board);
  tile.classList.toggle("away", !online);
  redraw(tile, board, () => [
    h("h2", { title: name }, name),
    h("p.tags", {}, faults.length ? faults.map((fault) => h("span.tag.red", {}, fault)) : state && phase(board)),
    doubt === "twins" && h("p.clash.paper", {}, "Two boards have this name. Give each its own, as “board” in its settings."),
    state && [
      h("div.picture", {}, state.height === null ? pile(state) : nose(state.height)),
      h("p.figure", {}, h("span", {}, spoken(state.game)), h("b", {}, figure(state)), h("span", {}, state.family)),
      h("ol.seats", { "--seats": state.seats.length }, state.seats.map((seat) => peg(seat, state))),
      h("p.hint.paper", {}, h("span", {}, online ? state.hint : doubt ? SILENT : LEFT)),
    ],
  ]);
  return tile;
}

function phase(board) {
  const { paused, phase, seats } = board.state;
  const words = phase === "lobby" && seats.length ? "Seating" : (PHASES.get(phase) ?? spoken(phase));
  const paint = paused ? "" : isPlaying(board) ? ".green" : ".blue";
  return h(`span.tag${paint}`, {}, paused ? "Paused" : words);
}

function figure({ height, pile }) {
  if (height !== null) return height === 1 ? "1 block" : `${height} blocks`;
  return pile !== null && `Pile of ${pile}`;
}

function peg(seat, { names, storyteller, turn, waiting_for, winners, angels, hands }) {
  const role = winners.includes(seat) ? "wins" : seat === storyteller ? "tells" : seat === turn ? "plays" : "";
  const [stars, cards] = [angels?.[seat], hands?.[seat]];
  const score = stars ? "★".repeat(Math.min(stars, 3)) : cards;
  const told = [
    names[seat] ?? `Seat ${seat}`,
    role,
    stars && `${stars} ${stars === 1 ? "Angel" : "Angels"}`,
    cards !== undefined && `${cards} cards`,
    waiting_for.includes(seat) && "awaited",
  ];
  return h(
    "li",
    { class: [role && "leads", role === "wins" && role, waiting_for.includes(seat) && "awaited"].filter(Boolean).join(" ") },
    h("span.unseen", {}, told.filter(Boolean).join(", ")),
    h("span.peg", { "aria-hidden": "true" }, seat),
    h("span.score", { "aria-hidden": "true" }, score),
  );
}

const drawing = (label, ...parts) =>
  svg("svg", { viewBox: "0 0 200 62", preserveAspectRatio: "xMinYMid meet", role: "img", "aria-label": label }, parts);

function nose(height) {
  const blocks = Math.min(height, MOST_BLOCKS);
  const step = Math.min(17, 142 / Math.max(blocks, 1));
  const block = (index) =>
    svg("rect", { class: `block paint${index % 4}`, x: 54 + index * step, y: 32, width: step, height: 13, rx: 2 });
  return drawing(
    `A nose of ${height} blocks`,
    svg("rect", { class: "skin", x: 38, y: 34, width: 17, height: 9, rx: 4 }),
    svg("circle", { class: "skin", cx: 25, cy: 39, r: 21 }),
    svg("circle", { class: "cheek", cx: 22, cy: 42, r: 4.5 }),
    svg("path", { class: "hat", d: "M3 30 12 2 42 22z" }),
    svg("circle", { class: "eye", cx: 33, cy: 33, r: 2.8 }),
    svg("path", { class: "smile", d: "M26 49q7 5 13-1" }),
    Array.from({ length: blocks }, (_, index) => block(index)),
  );
}

function pile({ pile }) {
  const cards = Math.max(1, Math.min(pile ?? 3, 48));
  const step = Math.min(14, 150 / cards);
  const card = (index) =>
    svg(
      "g",
      { transform: `translate(${24 + index * step} 31) rotate(${((index * 7) % 13) - 6})` },
      svg("rect", { class: pile === 0 ? "no-card" : "card", x: -18, y: -26, width: 36, height: 52, rx: 5 }),
      pile !== 0 && svg("path", { class: "pip", d: "M0-13 9 0 0 13-9 0z" }),
    );
  return drawing(
    pile === null ? "Cards" : `A pile of ${pile} cards`,
    Array.from({ length: cards }, (_, index) => card(index)),
  );
}
