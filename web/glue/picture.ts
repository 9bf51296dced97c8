// A buffer as an image, with zoom and the value under the pointer. Elements count row by row.
import { element } from "./dom";

const mostZoom = 64;
/** The height in CSS pixels that a picture is fitted to. run.css has it too. */
const fittedHeight = 384;
const arrows: Record<string, [x: number, y: number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function button(text: string, label: string, onclick: () => void) {
  return Object.assign(element("button", "", text), { ariaLabel: label, title: label, onclick });
}

export function createPicture(parent: HTMLElement, describe: (element: number) => string, onPick: (element: number) => void) {
  const canvas = Object.assign(element("canvas", ""), { tabIndex: 0, role: "img" });
  const marker = element("i", "marker");
  const cursor = element("i", "cursor");
  const frame = element("div", "frame", element("div", "", canvas, marker, cursor));
  const zoomText = element("span", "faint");
  const readout = element("span", "readout mono");
  const alpha = button("Alpha", "Use alpha", () => {
    alpha.ariaPressed = String(alpha.ariaPressed !== "true");
    paint();
  });
  alpha.ariaPressed = "true";
  const controls = [
    button("−", "Zoom out", () => zoomBy(1 / 2)),
    button("+", "Zoom in", () => zoomBy(2)),
    button("Fit", "Fit the picture", () => zoomBy(null)),
  ];
  parent.append(frame, element("div", "controls", ...controls, alpha, zoomText, readout));

  let image = new ImageData(1, 1);
  let chosenZoom: number | null = null; // null fits the picture to its frame
  let pointed = -1;
  let marked = -1;
  let hint = "";

  /** Enlarges by a whole factor, so that all texels are of one size. */
  function zoom(): number {
    const fitted = Math.min(parent.clientWidth / image.width, fittedHeight / image.height);
    return chosenZoom ?? (fitted < 1 ? fitted : Math.min(Math.floor(fitted), mostZoom / 2));
  }

  const coordinates = (index: number) => [index % image.width, Math.floor(index / image.width)] as const;

  function place(box: HTMLElement, index: number) {
    const [x, y] = coordinates(index);
    const side = zoom();
    box.hidden = index < 0 || y >= image.height;
    Object.assign(box.style, { left: `${x * side}px`, top: `${y * side}px`, width: `${side}px`, height: `${side}px` });
  }

  function layOut() {
    Object.assign(canvas.style, { width: `${image.width * zoom()}px`, height: `${image.height * zoom()}px` });
    zoomText.textContent = `${Math.round(100 * zoom())}%`;
    place(marker, marked);
    place(cursor, pointed);
    const shown = pointed < 0 ? marked : pointed;
    readout.textContent = shown < 0 ? hint : `(${coordinates(shown).join(", ")}) ${describe(shown)}`;
    readout.classList.toggle("faint", shown < 0);
  }

  function paint() {
    const opaque = () => new ImageData(image.data.map((level, i) => (i % 4 === 3 ? 255 : level)), image.width);
    canvas.getContext("2d")?.putImageData(alpha.ariaPressed === "true" ? image : opaque(), 0, 0);
  }

  /** Keeps a point of the frame, by default its middle, on the same texel. A null factor fits the picture. */
  function zoomBy(factor: number | null, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const before = zoom();
    const [left, top] = [frame.scrollLeft + x, frame.scrollTop + y];
    chosenZoom = factor && Math.max(1 / mostZoom, Math.min(before * factor, mostZoom));
    layOut();
    frame.scrollTo((left * zoom()) / before - x, (top * zoom()) / before - y);
  }

  function point(x: number, y: number) {
    const within = (value: number, size: number) => Math.max(0, Math.min(Math.floor(value), size - 1));
    pointed = within(y, image.height) * image.width + within(x, image.width);
    layOut();
  }

  function pointAt(event: MouseEvent) {
    const { left, top } = canvas.getBoundingClientRect();
    point((event.clientX - left) / zoom(), (event.clientY - top) / zoom());
  }

  canvas.onpointermove = pointAt;
  canvas.onpointerleave = ({ pointerType }) => {
    if (pointerType === "touch") return; // a finger leaves as it lifts, before the value can be read
    pointed = -1;
    layOut();
  };
  canvas.onclick = (event) => {
    pointAt(event);
    onPick(pointed);
  };
  canvas.onkeydown = (event) => {
    const arrow = arrows[event.key];
    if (arrow) {
      const [x, y] = coordinates(Math.max(pointed < 0 ? marked : pointed, 0));
      const stride = event.shiftKey ? 10 : 1;
      point(x + stride * arrow[0], y + stride * arrow[1]);
      cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
      event.preventDefault();
    } else if (event.key === "Enter" && pointed >= 0) {
      onPick(pointed);
    }
  };
  frame.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    zoomBy(event.deltaY < 0 ? 1.25 : 0.8, event.clientX - left, event.clientY - top);
  };
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => parent.isConnected && layOut()));
  resizes.observe(parent);

  return {
    show(name: string, width: number, height: number, pixels: Uint8Array<ArrayBuffer>) {
      if (width !== image.width || height !== image.height) [chosenZoom, pointed] = [null, -1];
      image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
      Object.assign(canvas, { width, height, ariaLabel: `Picture of ${name}, ${width} by ${height}` });
      paint();
    },
    /** Outlines an element, or none for -1. It follows every call of show. */
    mark(index: number, traceable: boolean) {
      marked = index;
      hint = traceable ? "Click a pixel to trace it." : "";
      layOut();
    },
    close: () => resizes.disconnect(),
  };
}
