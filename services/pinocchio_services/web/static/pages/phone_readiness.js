// Which of a phone's controls would act. The board gives the length of each short wait, and the page counts it down.

export function makeReadiness(onChange) {
  let waits = new Map(), timers = [];

  function hear({ wait_s: seconds }) {
    timers.forEach(clearTimeout);
    waits = new Map(Object.entries(seconds));
    timers = [...waits].filter(([, wait]) => wait > 0).map(([control, wait]) => setTimeout(() => {
      waits.set(control, 0);
      onChange();
    }, wait * 1000));
    onChange();
  }

  return {
    hear,
    /** It acts now, or will after a wait. */
    offered: (control) => waits.has(control),
    ready: (control) => waits.get(control) === 0,
  };
}
