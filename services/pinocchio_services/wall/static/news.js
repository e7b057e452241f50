// The events that are worth a line at the foot of the wall. Their fields may hold anything at all.

const LINES = new Map([
  ["game_started", () => "A new game begins"],
  ["doll_grabbed", (event, who) => `${who(event.seat)} grabs the doll`],
  ["revealed", (event) => (event.story === "lie" ? "It was a lie!" : "It was true!")],
  ["collapsed", () => "The nose falls!"],
  ["angel_awarded", (event, who) => `An Angel for ${who(event.seat)}`],
  ["bluff_called", (event, who) => `${who(event.seat)} calls Bluff${event.against ? ` on ${who(event.against)}` : ""}`],
  ["pile_taken", (event, who) => `${who(event.seat)} takes the pile`],
  ["game_ended", ({ winners }, who) => (winners?.length === 1 ? `${who(winners[0])} wins!` : "The game is over")],
]);

/** Undefined for an event that is no news. */
export function headline(event, names = {}) {
  const who = (seat) => (Number.isInteger(seat) ? (names[seat] ?? `Seat ${seat}`) : "Somebody");
  return LINES.get(event.event_type)?.(event, who);
}
