// The host's page: the lock, and the sheets that need no file of their own.
import { byId, h, redraw, setText } from "../dom.js";
import { health, saving } from "../parts/health.js";
import { joinSign } from "../parts/join.js";
import { notice } from "../parts/notice.js";
import { keep, keepFromLink, kept } from "../parts/pocket.js";
import { connect } from "../socket.js";
import { makeBackup } from "./host_backup.js";
import { makeCalibration } from "./host_calibration.js";
import { makeDeck } from "./host_deck.js";
import { makeRules } from "./host_rules.js";
import { makeSeats } from "./host_seats.js";

const heard = {};
const hello = (say) => say({ type: "hello", secret: kept("secret") });
keepFromLink("secret", () => hello(send));
const send = connect("/ws/host", { onMessage, onOpen: hello });
const sheets = [makeSeats(send), makeRules(send), makeDeck(send), makeCalibration(send)];
makeBackup();
const on = (id, type, action) => byId(id).addEventListener(type, action);

on("lock", "submit", (event) => {
  event.preventDefault();
  keep("secret", byId("secret").value);
  hello(send);
});
on("undo", "click", () => send({ type: "undo" }));
on("abandon", "click", () => send({ type: "abandon" }));
on("brightness", "change", ({ target }) => send({ type: "dim", brightness: target.valueAsNumber }));
on("sound", "change", ({ target }) => send({ type: "mute", mute: !target.checked }));
on("subjects", "change", ({ target }) => send({ type: "showsubjects", shown: target.checked }));

function onMessage(message) {
  heard[message.type] = message;
  if (message.type === "locked") {
    if (kept("secret")) notice("that is not the secret. After ten wrong tries, wait a minute");
    keep("secret", "");
    byId("lock").hidden = false;
    byId("desk").hidden = true;
    return;
  }
  if (message.type === "refused") notice(message.why);
  if (heard.state && heard.host && heard.join) show(heard.state, heard.host, heard.join, message.type === "refused");
}

/** A field keeps what is being typed in it, unless that has just been refused. */
function show(news, desk, join, refused) {
  const { state } = news, { subjects } = desk;
  byId("lock").hidden = true;
  byId("desk").hidden = false;
  setText(byId("hint"), `${news.undo.took_back ? `Took back ${news.undo.took_back}. ` : ""}${state.hint}`);
  redraw(byId("health"), news, () => health(news));
  redraw(byId("saving"), [news.unsaved, news.stores], () => saving(news));
  byId("undo").disabled = !state.can_undo;
  setText(byId("undo"), state.can_undo ? `Undo ${news.undo.takes_back}` : "Nothing to undo");
  byId("abandon").disabled = state.phase === "lobby" || state.phase === "over";
  if (!byId("brightness").matches(":active")) byId("brightness").value = state.brightness;
  byId("sound").checked = !state.mute;
  byId("subjects").checked = subjects.shown;
  redraw(byId("join"), join, () => joinSign(join));
  redraw(byId("invite"), [join, desk.inviting], () => invite(join, desk.inviting));
  const fill = (input, value) => {
    if (refused || input !== document.activeElement) input.value = value;
  };
  for (const sheet of sheets) sheet(news, desk, fill);
}

function invite({ lan, path }, inviting) {
  return [
    lan && h("button.key.blue", { onclick: () => send({ type: "invite", everyone: !inviting }) },
      inviting ? "Take the code off the dashboards" : "Show on every dashboard until the game starts"),
    h("a.key", { href: path, target: "_blank" }, "Take a seat on this device"),
    h("button.key", { onclick: () => send({ type: "renew" }) }, "Make a new code"),
  ];
}
