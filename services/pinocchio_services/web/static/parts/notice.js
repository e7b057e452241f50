// A slip of paper that says why something was refused. It lies in the page's place for messages, over no control.
import { byId, h } from "../dom.js";
import { fittedText } from "./fit.js";
import { capital } from "./pieces.js";

const LEAST_MS = 3000, LETTER_MS = 50;
const slip = h("p.notice", { role: "status" }), write = fittedText(slip);
byId("messages").append(slip);
let timer;

export function notice(why) {
  write(capital(why).replace(/\.?$/, "."));
  clearTimeout(timer);
  timer = setTimeout(clearNotice, LEAST_MS + LETTER_MS * why.length);
}

export const clearNotice = () => write("");

/** For a `refused` message. What the board says about a garbled one is for a programmer. */
export function noticeRefusal({ why, garbled }) {
  notice(garbled ? "the board did not understand that: reload this page, and try again" : why);
}
