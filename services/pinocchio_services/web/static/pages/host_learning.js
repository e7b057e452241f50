// Teaching the scale its table. The board says what to do next, and how it went.
import { byId, h, redraw } from "../dom.js";

export function makeLearning(send) {
  const key = (text, message, paint = "", disabled = false) => h(`button.key${paint}`, { onclick: () => send(message), disabled }, text);

  function offer({ adapted }, ready) {
    return [h("p", {}, "Ten falls and some harmless handling show the scale what this table feels like. It takes about five minutes."),
      h("p.soft", {}, !ready ? "Offered between games, once the scale is calibrated and working."
        : adapted ? "The scale has adapted to this table." : "The scale is as it came."),
      h("p.keys", {}, key("Start the lesson", { type: "learn" }, ".green", !ready), adapted && key("Reset the scale", { type: "unlearn" }))];
  }

  function lesson({ stage, text, trouble }) {
    const asks = stage === "asking" || stage === "settling";
    return [h(asks ? "p.loud" : "p", { role: "status" }, text), trouble && h("p", { role: "status" }, trouble),
      h("p.keys", {},
        asks && key(stage === "settling" ? "Hands off…" : "I have done that", { type: "teach", done: true }, ".green", stage === "settling"),
        asks && key("It went wrong: again", { type: "teach", done: false }),
        stage !== "studying" && key(asks ? "Cancel" : "Close", { type: "cancel" }))];
  }

  return ({ state }, { learning, has_scale: hasScale }) => {
    const ready = state.scale === "ok" && ["lobby", "over"].includes(state.phase);
    byId("learning").parentNode.hidden = !hasScale;
    redraw(byId("learning"), [learning, ready], () => (learning.stage === "none" ? offer(learning, ready) : lesson(learning)));
  };
}
