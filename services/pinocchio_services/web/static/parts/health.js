// What is wrong with the board, if anything.
import { h } from "../dom.js";
import { tag } from "./pieces.js";

/** From a `state` message. Only the host is told which wire to look at. */
export function health({ state, unsaved }, forHost = false) {
  const faults = [
    state.scale === "fault" && `Scale fault: ${forHost ? state.scale_reason : "play on with the buttons"}`,
    unsaved.length && "Not saving: storage has failed",
    ...state.stuck.map((button) => `Button ${button} is stuck`),
  ].filter(Boolean);
  return [
    state.paused && tag("Paused", "blue"),
    state.mute && tag("Sound off"),
    state.scale === "none" && tag("No scale: buttons carry the game"),
    faults.length ? faults.map((fault) => tag(`⚠ ${fault}`, "red")) : tag("✓ Board is well", "green"),
  ];
}

/** For the host: what a restart would forget, and why. */
export function saving({ unsaved, stores }) {
  if (!stores) return h("p.soft", {}, "This board has no data folder, so nothing is saved.");
  if (!unsaved.length) return h("p.soft", {}, "Everything is saved.");
  return [
    unsaved.map(({ what, why }) => h("p", {}, h("b", {}, `Not saved: changes to ${what}.`), ` ${why[0].toUpperCase()}${why.slice(1)}.`)),
    h("p.soft", {}, "The board keeps trying, and forgets them only if it is switched off first. All else is saved."),
  ];
}
