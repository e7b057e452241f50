// The dashboard: the game, for a TV across the room.
import { byId, h, redraw, setText } from "../dom.js";
import { gameOf, role, sceneIn, stageIn } from "../games/index.js";
import { fitted } from "../parts/fit.js";
import { health } from "../parts/health.js";
import { joinSign } from "../parts/join.js";
import { nameOf, undoLine } from "../parts/pieces.js";
import { drawPlot } from "../parts/plot.js";
import { connect } from "../socket.js";

const heard = {};
const showStage = stageIn(byId("stage")), showScene = sceneIn(byId("scene"));
const fitHint = fitted(byId("hint"));

connect("/ws", {
  onMessage(message) {
    heard[message.type] = message;
    if (message.type === "state") showState(message);
    if (message.type === "join") redraw(byId("join"), message, () => joinSign(message));
    else if (heard.state && heard.fall) showFall(heard.state.state, heard.fall);
  },
});

function showState(news) {
  const { state } = news;
  document.body.dataset.phase = state.phase;
  setText(byId("title"), news.title);
  setText(byId("hint"), state.hint);
  setText(byId("undo"), undoLine(news.undo));
  showStage(news);
  redraw(byId("health"), news, () => health(news));
  showScene(news);
  fitHint();
  byId("players").style.setProperty("--players", state.seats.length || 1);
  redraw(byId("players"), news, () => state.seats.map((seat) => player(news, seat)));
}

function player({ state, phones, simulated }, seat) {
  const notes = [state.names[seat] && `Seat ${seat}`, phones.includes(seat) && "phone", simulated.includes(seat) && "simulated"];
  return h("li.player.wood", {},
    h("span.role", {}, role(state, seat)),
    h("span.name", {}, nameOf(state, seat)),
    h("span.score", {}, state.phase !== "lobby" && gameOf(state).score(state, seat)),
    h("span.notes", {}, notes.filter(Boolean).join(" · ")));
}

function showFall(state, { trace }) {
  byId("fall").hidden = !state.falls;
  byId("trace").toggleAttribute("hidden", trace.length < 2);
  setText(byId("fall-title"), `The last fall: ${state.faller ? nameOf(state, state.faller) : "nobody’s"}`);
  if (trace.length < 2) return;
  const to = Math.max(0.5, trace.at(-1)[0]);
  drawPlot(byId("trace"), { samples: trace, marks: [[0, "collapse"]], from: trace[0][0], to, height: 100 });
}
