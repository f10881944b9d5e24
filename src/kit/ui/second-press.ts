// The second half of a double click would do the thing again, or press whatever the first had put in its place.

/** In milliseconds. Nobody sees what a press did, and means another, sooner than this. */
const TOO_SOON = 400;
/** In pixels, for a finger. */
const SAME_PLACE = 20;

const CONTROLS = 'button, a, summary, label:has(input), [role="option"], [role="application"]';

/** `data-repeats` marks what is meant to be pressed in a burst, such as a stepper. */
const repeats = ({ target }: Event) => target instanceof Element && target.closest("[data-repeats]") !== null;

const isNear = (one: MouseEvent, other?: MouseEvent) =>
  other !== undefined && Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) <= SAME_PLACE;

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Makes a double click, a double tap and a held Enter count once, everywhere on the page. */
export function ignoreSecondPresses(): void {
  let first: { click: MouseEvent; repeats: boolean } | undefined;
  let second = false;
  let down: MouseEvent | undefined;
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, { capture: true });

  // A tap is also told as a mouse's press, though not every phone counts them in `detail`.
  on("mousedown", (event) => {
    const soon = event.detail === 2 || event.timeStamp - (first?.click.timeStamp ?? 0) < TOO_SOON;
    second = soon && isNear(event, first?.click) && !(first?.repeats && repeats(event));
    down = event;
    if (second) ignore(event);
  });
  on("click", (event) => {
    // A key or a script pressed it.
    if (event.detail === 0) return;
    if (second) {
      second = false;
      return ignore(event);
    }
    // A drag ends in a click too, and is no press.
    const pressed = isNear(event, down) && event.target instanceof Element && event.target.closest(CONTROLS);
    first = pressed ? { click: event, repeats: repeats(event) } : undefined;
  });
  // Whoever has moved on, to another place or to typing, means their next press.
  on("mousemove", (event) => isNear(event, first?.click) || (first = undefined));
  on("beforeinput", () => (first = undefined));
  on("keydown", (event) => {
    first = undefined;
    const writing = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !writing && !repeats(event)) ignore(event);
  });
}
