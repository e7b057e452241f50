// The rule options. The board says which there are; one with no words here is shown by its setting's name.
import { byId, h } from "../dom.js";
import { capital } from "../parts/pieces.js";

const WORDS = {
  flow: ["How you play", { free: "free: the board follows", guided: "guided: the board leads" }],
  pace: ["Free play’s patience", { normal: "normal", slow: "slow" }],
  half_of: ["Guided: the teller stacks when right guesses reach", { guessers: "half the guessers", players: "half the players" }],
  ending: ["Once somebody has lost, finish", { story: "that story", lap: "the lap of the table" }],
  order: ["Guided: stacking order", { cards: "by drawn cards", lot: "by the board’s lot" }],
  secrets: ["Guided: Truth and Lie are chosen", { cards: "with cards", buttons: "with buttons or phones" }],
  angels_to_lose: ["Angels that lose the game"],
  blocks: ["Blocks in the box"],
  after_challenge: ["Guided: after a challenge, the lead goes", { left: "left of the declarer", winner: "to its winner", taker: "to the pile’s taker" }],
  deck_size: ["Cards in the deck"],
  count_cards: ["Guided: the board counts cards"],
  hands: ["Hands", { cards: "real cards", dealt: "dealt to phones" }],
};

export function makeRules({ save, fill }) {
  const controls = [];

  function field({ name, kind, choices, min, max, step }) {
    const [label, names = {}] = WORDS[name] ?? [capital(name.replaceAll("_", " "))];
    const [input, read] = {
      choice: () => [h("select", {}, choices.map((choice) => h("option", { value: choice }, names[choice] ?? choice))), () => choices[input.selectedIndex]],
      switch: () => [h("input", { type: "checkbox" }), () => input.checked],
      number: () => [h("input", { type: "number", min, max, step, required: true }), () => input.valueAsNumber],
      text: () => [h("input"), () => input.value],
      settings_only: () => [h("input", { disabled: true, title: "Set this in the settings file" })],
    }[kind]();
    input.addEventListener("change", () => input.reportValidity() && save(input, { type: "rules", options: { [name]: read() } }));
    controls.push(input);
    return h("label.field", {}, label, input);
  }

  return ({ state }, { rules }) => {
    if (controls.length === 0) {
      byId("rules").append(...rules.map(({ title, options }) => h("fieldset", {}, h("legend", {}, title), options.map(field))));
    }
    rules.flatMap(({ options }) => options).forEach(({ name, value }, index) => {
      fill(controls[index], value);
      if (name === "flow") controls[index].disabled = state.one_button; // guided play needs two
    });
  };
}
