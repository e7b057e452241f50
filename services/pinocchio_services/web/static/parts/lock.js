// Locking the host's page again. A socket stays unlocked for as long as it is open, so every tab starts afresh.
import { keep } from "./pocket.js";

export function lock() {
  keep("secret", "");
  location.reload();
}

window.addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === "pinocchio.secret" && oldValue && !newValue) location.reload();
});
