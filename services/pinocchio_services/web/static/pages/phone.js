// A phone: choosing a seat, then that seat's two buttons and its secrets.
import { byId, h, redraw, setText } from "../dom.js";
import { gameOf, sceneIn } from "../games/index.js";
import { glow, holdable } from "../parts/buttons.js";
import { notice } from "../parts/notice.js";
import { art, capital, nameOf } from "../parts/pieces.js";
import { keep, keepFromLink, kept } from "../parts/pocket.js";
import { connect } from "../socket.js";
import { makeHand } from "./phone_hand.js";

const heard = {};
let peeking = false;

const hello = (say) => say({ type: "hello", join_token: kept("join").slice(0, 64), seat_token: kept("seat") });
keepFromLink("join", () => hello(send));
const send = connect("/ws/phone", { onMessage, onOpen: hello });
/** A move names the moment that it answers, so that one which Wi-Fi holds up is dropped. */
const play = (move) => send({ ...move, moment: heard.state.moment });
const showHand = makeHand(byId("hand"), play), showScene = sceneIn(byId("scene"));

for (const button of ["main", "side"]) {
  holdable(byId(button), (down) => {
    const { state } = heard.state, values = state.phase !== "lobby" && gameOf(state).labels(state, heard.seat.seat).values?.[button];
    const sent = play(down && values ? { type: "choose", values } : { type: "push", button, down });
    if (sent && down) navigator.vibrate?.(15);
  });
}
holdable(byId("peek"), (down) => {
  peeking = down;
  show();
});
byId("leave").addEventListener("click", () => send({ type: "leave" }));

function onMessage(message) {
  heard[message.type] = message;
  if (message.type === "token") keep("seat", message.seat_token);
  else if (message.type === "refused") notice(message.why);
  else if (message.type === "light") glow(byId("light"), message.colour);
  else if (heard.state && heard.seat) show();
}

function show() {
  const news = heard.state, { state } = news, { seat, plays } = heard.seat;
  const between = state.phase === "lobby" || state.phase === "over";
  const inGame = plays && state.seats.includes(seat) && state.phase !== "lobby";
  const dealt = Boolean(inGame && state.my_hand && state.phase !== "over");
  document.body.classList.toggle("dealt", dealt);
  setText(byId("name"), seat ? nameOf(state, seat) : news.title);
  setText(byId("hint"), hint(state, heard.seat));
  redraw(byId("score"), [state, inGame], () => inGame && gameOf(state).score(state, seat));
  redraw(byId("seats"), [heard.seat, state.names, news.places], () => seats(news, heard.seat));
  setText(byId("peek"), peeking ? `Your card: ${capital(state.my_card ?? "")}` : "Your card is in. Hold to see it");
  showHand(dealt ? state : null, seat);
  showButtons(state, seat);
  const visible = {
    light: seat, seats: !seat && heard.seat.invited, scene: seat, hand: dealt,
    buttons: plays && state.phase !== "over",
    peek: state.my_card && state.phase !== "stacking",
    leave: seat && (between || !state.seats.includes(seat)),
  };
  for (const [id, shown] of Object.entries(visible)) byId(id).hidden = !shown;
  showScene(news, () => dealt && counts(state, seat));
}

function hint(state, { seat, plays, invited, free }) {
  if (seat) return plays ? state.hint : "Somebody else played this seat in this game. It is yours from the next.";
  if (!invited) return "To take a seat, scan the board’s QR code. The host has it.";
  if (!free.length) return "No seat is free just now. The host can free one.";
  return state.phase === "lobby" ? "Which seat is yours?" : "Which seat is yours? If it is in play already, ask the host to let you in.";
}

function seats({ state, places }, { free }) {
  return Array.from({ length: places }, (_, index) => index + 1).map((seat) =>
    h("button.key", { disabled: !free.includes(seat), "aria-label": `Take seat ${seat}`, onclick: () => send({ type: "take", seat }) },
      h("b", {}, seat), h("span", {}, state.names[seat] ?? (free.includes(seat) ? "free" : "taken"))));
}

function counts(state, seat) {
  const others = state.seats.filter((other) => other !== seat).map((other) => `${nameOf(state, other)}: ${state.hands[other]}`);
  return h("ul.counts", {}, [`Pile: ${state.pile}`, ...others].map((count) => h("li", {}, count)));
}

/** The buttons always work, as the wired ones do. A label says when one would do something. */
function showButtons(state, seat) {
  const lobby = state.seats.includes(seat) ? { side: "Sit out" } : { main: "Join" };
  const labels = state.paused || !seat ? {} : state.phase === "lobby" ? lobby : gameOf(state).labels(state, seat);
  byId("buttons").classList.toggle("secret", Boolean(labels.secret));
  for (const [id, picture, fallback] of [["main", labels.secret ? "truth" : "doll", "Big button"], ["side", labels.secret && "lie", "Small button"]]) {
    byId(id).classList.toggle("idle", !labels[id]);
    redraw(byId(id), [labels[id], picture], () => [picture && art(picture), h(labels[id] ? "span" : "span.unseen", {}, labels[id] ?? fallback)]);
  }
}
