import { h, setText } from "../dom.js";
import { makeHead } from "../parts/head.js";
import { angels, art, capital, cardBack, counted, fewNamesOf, nameOf, storyCard, subjectCard, tag } from "../parts/pieces.js";

function makeStage() {
  const head = makeHead(), height = h("p.height");
  function show({ state }, blocks = state.height) {
    head.show(blocks);
    setText(height, `Nose: ${counted(blocks, "block")}`);
  }
  return { element: h("div.nose-stage", {}, head.element, height), show };
}

function margin({ margin_ms: ms }) {
  if (ms === null) return "Nobody else came close";
  return ms < 0.1 ? "A dead heat, settled by lot" : `First by ${ms.toFixed(1)} ms`;
}

function reveal(state) {
  const guess = ([seat, card]) => h("li", {},
    tag(`${card === state.story ? "✓" : "✗"} ${nameOf(state, seat)}: ${capital(card)}`, card === state.story ? "green" : "red"));
  const stacker = state.stacker && nameOf(state, state.stacker);
  return [
    state.story === "truth" ? "It was true!" : "It was a lie!",
    h("div.reveal", {}, storyCard(state.story), h("ul", {}, Object.entries(state.guesses).map(guess))),
    h("p.loud", {}, state.asking ? "Did anything fall?"
      : stacker ? `${stacker} stacks: ${Math.min(state.counted, state.blocks_each)} of ${state.blocks_each}`
        : `${fewNamesOf(state, state.still_to_stack)} must stack`),
  ];
}

function whoseFall(state) {
  return [state.asking ? "Did anything fall?" : "Whose fall was that?", h("p.doll", {}, art("angel")),
    h("p.loud", {}, "If it was yours, press your big button")];
}

function freeStacking(state) {
  return [state.ending ? "The last stacking" : "Stacking", h("p.loud", {}, `${counted(state.counted, "block")} put on this story`),
    h("p", {}, "Whoever topples the nose presses their big button.")];
}

function scene({ state, subject }) {
  const teller = nameOf(state, state.storyteller), card = subject && subjectCard(subject);
  if (state.whose_fall) return whoseFall(state);
  if (state.flow === "free" && (state.phase === "stacking" || state.ending)) return freeStacking(state);
  switch (state.phase) {
    case "starter":
      return ["Who has the longest nose?", h("div.fan", {}, storyCard("lie")), h("p", {}, "That player tells first.")];
    case "story":
      return [`${teller} tells a story`, card ?? h("div.fan", {}, storyCard("truth"), storyCard("lie"))];
    case "grab":
      return ["Grab the doll!", h("p.doll", {}, art("doll"))];
    case "question":
      if (state.grabber === null) return ["Nobody grabbed the doll", card];
      return [`${nameOf(state, state.grabber)} has the doll`, h("p.loud", {}, margin(state)), card ?? h("p.doll", {}, art("doll"))];
    case "cards": {
      const entered = state.seats.length - state.waiting_for.length;
      const place = (_, index) => (index < entered ? cardBack(index) : h("span.card.place"));
      return ["Truth or Lie?", h("div.row", { "--cards": state.seats.length }, state.seats.map(place)),
        h("p.loud", {}, `${entered} of ${state.seats.length} cards are in`)];
    }
    default:
      return reveal(state);
  }
}

function role(state, seat) {
  if (state.whose_fall) return state.waiting_for.includes(seat) && tag("Yours?", "red");
  if (seat === state.stacker) return tag("Stacking", "red");
  if (state.still_to_stack.includes(seat)) return tag("Must stack", "red");
  if (state.phase === "cards") {
    const teller = seat === state.storyteller ? "Teller: " : "";
    return state.waiting_for.includes(seat) ? tag(`${teller}Choosing`, "blue") : tag(`${teller}Card in`, "green");
  }
  if (seat === state.storyteller) return tag("Teller");
  if (state.phase === "grab") return tag("Grab!", "green");
  return state.phase === "question" && seat === state.grabber && tag("Has the doll", "green");
}

function labels(state, seat) {
  if (state.entering.includes(seat)) return { main: "Truth", side: "Lie", secret: true, values: { main: { card: "truth" }, side: { card: "lie" } } };
  const guided = {
    story: seat === state.storyteller && "Story told",
    question: "Answered",
    stacking: seat !== state.stacker ? "My go" : state.asking ? "Nothing fell" : "Done",
  };
  const main = state.whose_fall ? "It was me" : state.phase === "starter" ? "I tell first" : (state.flow === "guided" && guided[state.phase]) || "Grab!";
  return { main, hold_main: "Hold to join", hold_side: state.own_up ? "Hold to own up" : "Hold to leave" };
}

export default {
  lamps: ["Story", "Grab", "Ask", "Cards", "Stack", "End"],
  blurb: "Tell a tale, true or false. Guess wrong and you stack the nose; let it fall and you get an Angel.",
  pictures: () => [storyCard("truth"), storyCard("lie")],
  score: (state, seat) => angels(state.angels[seat] ?? 0, state.angels_to_lose),
  makeStage, scene, role, labels,
};
