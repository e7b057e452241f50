// The QR code with which a phone joins, or the reason why there is none.
import { h } from "../dom.js";

export function joinSign({ lan, qr }) {
  if (qr) return [h("img.qr", { src: qr, alt: "QR code for joining with a phone" }), h("p", {}, "Scan to play on your phone")];
  return h("p", {}, lan ? "To play on a phone, ask the host for the QR code." : "Phones on the Wi-Fi cannot join this table.");
}
