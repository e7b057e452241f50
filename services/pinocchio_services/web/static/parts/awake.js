// Keeps the screen on, where the browser allows it. The browser lets go whenever the page is hidden.

let wanted = false, request = null;

function follow() {
  if (wanted && !request && document.visibilityState === "visible" && navigator.wakeLock) {
    const asked = (request = navigator.wakeLock.request("screen"));
    const forget = () => request === asked && (request = null);
    asked.then((lock) => lock.addEventListener("release", forget), forget);
  } else if (!wanted && request) {
    request.then((lock) => lock.release(), () => {});
    request = null;
  }
}

export function stayAwake(awake) {
  if (wanted === awake) return;
  wanted = awake;
  follow();
}

// Safari grants it only after a touch.
for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, follow);
