import { h, redraw } from "../dom.js";
import { FAMILIES, capital, cardBack, counted, familyCard, nameOf, tag } from "../parts/pieces.js";

const MOST_DRAWN = 12;
const backs = (count) => Array.from({ length: Math.min(count, MOST_DRAWN) }, (_, index) => cardBack(index));
const claim = (count, family) => (family ? `${count ?? "some"} × ${family}` : "some cards");
const row = (cards) => h("div.row", { "--cards": cards.length }, cards);

function middle({ phase, pile, family, flow }) {
  if (phase === "lobby" || phase === "starter") return h("div.fan", {}, FAMILIES.map(familyCard));
  const size = pile ?? (family || flow === "free" ? 3 : 0);
  return [
    h("figure", {}, h("div.pile", {}, size ? backs(size) : h("span.card.place")),
      h("figcaption", {}, pile === null ? "The pile" : `Pile: ${counted(pile, "card")}`)),
    (family || flow !== "free") && h("figure", {}, family ? familyCard(family) : h("span.card.place", {}, "?"),
      h("figcaption", {}, family ? "The family" : "Any family")),
  ];
}

function makeStage() {
  const element = h("div.pile-stage");
  return { element, show: ({ state }) => redraw(element, [state.phase, state.pile, state.family, state.flow], () => middle(state)) };
}

function counting(state) {
  const count = state.hands ? state.count : null;
  return state.count > 0 && h("p.soft", {}, `${nameOf(state, state.turn)} is counting out ${claim(count, state.choice)}`);
}

function turnedOver(cards) {
  if (cards.length <= FAMILIES.length) return row(cards.map(familyCard));
  const counts = FAMILIES.map((family) => [cards.filter((card) => card === family).length, family]);
  return h("p", {}, `They were ${counts.filter(([count]) => count).map(([count, family]) => claim(count, family)).join(", ")}`);
}

function verdict(state) {
  const declarer = nameOf(state, state.declarer), caller = nameOf(state, state.caller);
  const said = h("p", {}, `${declarer} said ${claim(state.declared_count, state.family)}`);
  if (!state.shown.length) return [`${caller} calls Bluff!`, row(backs(state.declared_count ?? 1)), said];
  const lied = state.shown.some((card) => card !== state.family);
  return [`${caller} calls Bluff!`, said, turnedOver(state.shown),
    h("p.loud", {}, lied ? `A lie! ${declarer} takes the pile` : `True! ${caller} takes the pile`)];
}

function freeScene(state) {
  if (state.caller) return [`${nameOf(state, state.caller)} calls Bluff!`, row(backs(3)), h("p", {}, "Turn the cards over, and hand out the pile.")];
  if (state.last_cards) return [`${nameOf(state, state.declarer)}’s last cards!`, row(backs(1)), h("p.loud", {}, "Is it a bluff?")];
  return [`${nameOf(state, state.turn)} to play`, h("div.fan", {}, backs(3)),
    state.declarer && h("p.loud", {}, `Is ${nameOf(state, state.declarer)} bluffing?`)];
}

function scene({ state }) {
  if (state.flow === "free" && state.phase !== "starter") return freeScene(state);
  switch (state.phase) {
    case "starter":
      return ["Who deals?", h("div.fan", {}, backs(4)), h("p", {}, "The oldest player does.")];
    case "declare":
      return [`${nameOf(state, state.turn)} leads`,
        h("div.fan", {}, state.dealt_to_phones ? backs(3) : familyCard(state.choice)), counting(state) || h("p", {}, "Any family will do.")];
    case "doubt":
      return [`${nameOf(state, state.declarer)} says ${claim(state.declared_count, state.family)}`,
        row(backs(state.declared_count ?? 1)),
        h("p.loud", {}, state.last_cards ? "The last cards! Is it a bluff?" : "Is it a bluff?"), counting(state)];
    default:
      return verdict(state);
  }
}

function role(state, seat) {
  if (seat === state.caller) return tag("Calls Bluff", "red");
  if (seat === state.declarer) return tag(state.last_cards ? "Last cards!" : "Declared", "blue");
  return state.phase !== "starter" && state.waiting_for.includes(seat) && tag("To play");
}

function score(state, seat) {
  const cards = state.hands?.[seat];
  return h("span.holding", {},
    cards !== undefined && [h("span.card.back"), h("b", {}, cards), h("span.unseen", {}, " cards")],
    state.tokens.includes(seat) && h("span.token", { role: "img", "aria-label": "Has the token", title: "Token" }, "↻"));
}

function labels(state, seat) {
  if (state.phase === "starter") return { main: "I deal" };
  if (state.flow === "free") {
    const proved = state.last_cards && seat === state.declarer;
    return { main: "Bluff!", side: "Played", hold_side: proved ? "Hold: they were true" : "Hold: last cards" };
  }
  return {
    main: seat === state.turn && state.count ? "Declare" : "Bluff!",
    side: state.phase === "verdict" ? "I take the pile" : "One more card",
    hold_main: "Hold: last cards",
  };
}

export default {
  lamps: FAMILIES.map(capital),
  blurb: "Lay cards face down and name their family. Lie if you dare: the first with no cards wins.",
  pictures: () => ["elves", "witches", "fools"].map(familyCard),
  makeStage, scene, role, score, labels,
};
