// Lets the user move the dividers between panes, which ui.Divider draws. A divider's data-share names a
// custom property, which the style sheet takes as the width of the pane before it.
import { recall, remember } from "./preferences";

const shares = ["input", "input-of-three", "first-view"];
const [least, most] = [15, 85]; // percent
const step = 2;

function dividerOf({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest(".divider") : null;
}

function percentAt(divider: HTMLElement, x: number): number {
  const { left, width } = divider.parentElement!.getBoundingClientRect();
  return (100 * (x - left)) / width;
}

function position(divider: HTMLElement): number {
  return Math.round(percentAt(divider, divider.getBoundingClientRect().left));
}

/** An empty width leaves it to the style sheet. */
function setWidth(divider: HTMLElement, width: string) {
  const share = divider.dataset.share!;
  document.documentElement.style.setProperty(`--${share}`, width);
  remember(share, width);
  divider.ariaValueNow = String(position(divider));
}

function move(divider: HTMLElement, percent: number) {
  setWidth(divider, `${Math.min(Math.max(percent, least), most).toFixed(2)}%`);
}

function onKey(divider: HTMLElement, event: KeyboardEvent) {
  const now = position(divider);
  const targets: Partial<Record<string, number>> = { ArrowLeft: now - step, ArrowRight: now + step, Home: least, End: most };
  const target = targets[event.key];
  if (target !== undefined) move(divider, target);
  else if (event.key === "Enter") setWidth(divider, "");
  else return;
  event.preventDefault();
}

function on<K extends keyof WindowEventMap>(type: K, handle: (divider: HTMLElement, event: WindowEventMap[K]) => void) {
  window.addEventListener(type, (event) => {
    const divider = dividerOf(event);
    if (divider) handle(divider, event);
  });
}

export function startDividers() {
  for (const share of shares) document.documentElement.style.setProperty(`--${share}`, recall(share));
  on("pointerdown", (divider, event) => {
    event.preventDefault(); // or the drag would select text
    divider.setPointerCapture(event.pointerId);
  });
  on("pointermove", (divider, event) => {
    if (divider.hasPointerCapture(event.pointerId)) move(divider, percentAt(divider, event.clientX));
  });
  on("dblclick", (divider) => setWidth(divider, ""));
  on("keydown", onKey);
  on("focusin", (divider) => (divider.ariaValueNow = String(position(divider))));
}

