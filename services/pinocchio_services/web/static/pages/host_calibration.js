// The guided calibration. The board does the measuring, and says what to do next.
import { byId, setText } from "../dom.js";

export function makeCalibration(send) {
  byId("calibrate").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "calibrate", blocks: byId("blocks").valueAsNumber, weight_grams: byId("grams").valueAsNumber || null });
  });
  byId("confirm").addEventListener("click", () => send({ type: "confirm" }));
  byId("cancel").addEventListener("click", () => send({ type: "cancel" }));

  return ({ state }, { calibration: guide, has_scale: hasScale }) => {
    const underWay = state.phase !== "lobby" && state.phase !== "over";
    const hindrance = !hasScale ? "This board has no scale." : underWay ? "To calibrate, finish or abandon this game first." : "";
    setText(byId("no-scale"), hindrance);
    byId("no-scale").hidden = !hindrance;
    byId("calibrate").hidden = Boolean(hindrance) || guide !== null;
    byId("guide").hidden = guide === null;
    if (guide === null) return;
    const done = guide.step === "done", measuring = guide.progress !== null;
    const reading = guide.grams !== null ? `${(Math.round(guide.grams * 10) / 10 + 0).toFixed(1)} g` : guide.counts !== null ? `${Math.round(guide.counts)} counts` : "nothing";
    setText(byId("prompt"), measuring ? "Hands off: measuring…" : guide.prompt);
    setText(byId("reading"), done ? "" : `The scale reads ${reading}.`);
    setText(byId("trouble"), guide.fault ?? guide.refusal ?? guide.advice ?? "");
    setText(byId("cancel"), done ? "Close" : "Cancel");
    Object.assign(byId("progress"), { hidden: !measuring, value: guide.progress ?? 0 });
    Object.assign(byId("confirm"), { hidden: done, disabled: measuring });
  };
}
