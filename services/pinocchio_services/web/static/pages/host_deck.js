// The deck in use, and a chosen file's cards as the board reads them, to look over before they are adopted.
import { byId, h, redraw } from "../dom.js";
import { capital, counted } from "../parts/pieces.js";
import { kept } from "../parts/pocket.js";

const WHOSE = { upload: "your uploaded deck", settings: "the deck in the settings", built_in: "the board’s own deck" };

export function makeDeck(send) {
  const preview = byId("deck-preview");
  let limitKib, chosen;

  const show = (...children) => preview.replaceChildren(...children.filter(Boolean));
  const refuse = ({ message }) => show(h("p.deck-refusal", { role: "alert" }, h("b", {}, "The deck was not changed. "), message));

  byId("upload").addEventListener("change", async ({ target }) => {
    const file = (chosen = target.files[0]);
    if (!file) return;
    show(h("p", { role: "status" }, `Reading ${file.name}…`));
    try {
      if (file.size > limitKib * 1024) throw new Error(`${file.name} is over the limit of ${limitKib} KiB.`);
      // The bytes are kept, so that what is adopted is what was shown, even if the file is saved again.
      const upload = { name: file.name, bytes: await file.arrayBuffer() };
      const reading = await (await post("/api/deck/preview", upload)).json();
      if (chosen === file) offer(upload, reading);
    } catch (error) {
      if (chosen === file) refuse(error);
    }
    if (chosen === file) target.value = "";
  });

  function offer(upload, { cards, notes }) {
    const adopt = ({ target }) => {
      target.disabled = true;
      post("/api/deck", upload).then(() => show(), refuse);
    };
    show(
      h("p", { role: "status" }, h("b", {}, `${upload.name} has ${counted(cards.length, "card")}.`), " It is not in use yet."),
      notes.length > 0 && h("ul.deck-notes", {}, notes.map((note) => h("li", {}, `${capital(note)}.`))),
      h("ol.deck-cards", { tabindex: 0, "aria-label": "The cards as read" }, cards.map(card)),
      h("p.keys", {},
        h("button.key.green", { onclick: adopt }, "Use this deck"),
        h("button.key", { onclick: () => show() }, "Discard")),
    );
    preview.scrollIntoView({ block: "nearest" });
  }

  return (_news, { subjects, deck_limit_kib: limit }) => {
    limitKib = limit;
    redraw(byId("deck"), subjects, () => [
      h("span", {}, `In use: ${WHOSE[subjects.source]}, of ${counted(subjects.cards, "card")}.`),
      subjects.source === "upload" && h("button.key", { onclick: () => send({ type: "forgetdeck" }) }, "Remove it"),
    ]);
  };
}

const card = ({ order, prompts }) =>
  h("li", {}, h("b", {}, `Card ${order}`), h("ul", {}, prompts.map((prompt) => h("li", { dir: "auto" }, prompt))));

async function post(path, { name, bytes }) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(kept("secret"))}` };
  const response = await fetch(`${path}?name=${encodeURIComponent(name)}`, { method: "POST", body: bytes, headers }).catch(() => {
    throw new Error("The board did not answer. Choose the file again once it is back.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
