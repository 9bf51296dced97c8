// What the tests' scripts may call. It is put before each of them.
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

// Finds a visible control by its accessible name.
const control = (name) =>
  all("a, button, input, select, [role=textbox]").find((e) => e.checkVisibility() && (e.ariaLabel ?? e.textContent) === name);

function fill(name, value) {
  const input = control(name);
  input.value = value;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
}

// Presses a letter with Ctrl, or with Command on a Mac.
function shortcut(element, key) {
  const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
  element.dispatchEvent(new KeyboardEvent("keydown", { key, [modifier]: true, bubbles: true, cancelable: true }));
}

function pasteAtCursor(editor, text) {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = { getData: () => text };
  editor.dispatchEvent(event);
}

function paste(name, text) {
  control(name).focus();
  shortcut(control(name), "a");
  pasteAtCursor(control(name), text);
}

function drop(name, base64, on = "#source .cm-content") {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
  $(on).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

// Gives a point near the start of the first element that holds some text.
function pointOn(selector, text) {
  const element = all(selector).find((e) => e.textContent.includes(text));
  element.scrollIntoView({ block: "nearest" });
  element.closest(".cm-scroller")?.scrollTo({ left: 0 });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + Math.min(width / 2, 40), top + height / 2];
}

const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));

const lineOf = (editor, text) => all(editor + " .cm-line").find((e) => e.textContent.includes(text));

// Throws if the line has none.
const colourOf = (editor, text) => lineOf(editor, text).className.match(/pair-\d/)[0];

function isWhole(element, within) {
  const inner = element.getBoundingClientRect();
  const outer = within.getBoundingClientRect();
  return inner.top >= outer.top && inner.bottom <= Math.min(outer.bottom, innerHeight) && inner.right <= outer.right;
}

// A checkbox counts with its label or row, and a file input with the button that stands for it.
const tooSmallForFingers = () =>
  all("button, select, summary, input, .masthead a")
    .filter((e) => e.checkVisibility() && !e.closest(".cm-editor"))
    .map((e) => (["checkbox", "file"].includes(e.type) ? e.closest("label, li") ?? e : e))
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => `${e.offsetWidth} by ${e.offsetHeight}: ${e.outerHTML.slice(0, 100)}`);
