// Draws a control flow graph as SVG.
import { element } from "./dom";
import type { Layout, Point, Size } from "./layout";
import { importScript } from "./programs";

/** As model.FlowGraph in Go. */
interface Graph {
  Blocks: { Label: string; Summary: string }[] | null;
  Edges: { From: number; To: number; Label: string; Back: boolean }[] | null;
}

// In pixels, for the fonts in graph.css.
const characterWidth = 7.6;
const lineHeight = 16;
const padding = 8;
/** A graph that is wider than its pane shrinks this far, and then scrolls. */
const smallestScale = 0.7;

function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

function sizeOf(lines: string[], margin: number): Size {
  return { width: Math.max(...lines.map((line) => line.length)) * characterWidth + 2 * margin, height: lines.length * lineHeight + margin };
}

/** Rounds the corners of a line of points, by curving from the middle of each stretch to that of the next. */
function curve(points: Point[]): string {
  const steps = points.map(({ x, y }, i) => {
    const next = points[i + 1];
    if (i === 0) return `M${x},${y}`;
    return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`;
  });
  return steps.join("");
}

function drawEdges(edges: NonNullable<Graph["Edges"]>, layout: Layout): SVGElement {
  const arrowHead = svg("path", { d: "M0,0L8,4L0,8z" });
  const arrow = svg("marker", { id: "arrow", markerWidth: 8, markerHeight: 8, refX: 8, refY: 4, orient: "auto" }, arrowHead);
  const drawn = edges.flatMap(({ Label, Back }, i) => {
    const { path, label } = layout.edges[i]!;
    const line = svg("path", { d: curve(path), class: Back ? "edge back" : "edge", "marker-end": "url(#arrow)" });
    return Label ? [line, svg("text", { x: label.x, y: label.y, class: "edge-label" }, Label)] : [line];
  });
  return svg("g", { "aria-hidden": "true" }, arrow, ...drawn);
}

export function createGraph(parent: HTMLElement, onChoose: (block: number) => void) {
  let nodes: SVGElement[] = [];
  let chosen = -1;
  let latest = "";

  function drawBlock(label: string, summary: string, { width, height }: Size, { x, y }: Point, index: number): SVGElement {
    const node = svg(
      "g",
      { class: "block", role: "button", tabindex: 0, transform: `translate(${x},${y})` },
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 5 }),
      svg("text", { y: -lineHeight / 2 }, label),
      svg("text", { y: lineHeight / 2, class: "summary" }, summary),
    );
    node.onclick = () => onChoose(index);
    node.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onChoose(index);
    };
    return node;
  }

  /** Scrolls the pane alone, and only if the node is out of view. */
  function reveal(node: SVGElement | undefined) {
    if (!node) return;
    const box = node.getBoundingClientRect();
    const pane = parent.getBoundingClientRect();
    if (box.top < pane.top || box.bottom > pane.bottom) parent.scrollTop += box.top - pane.top - pane.height / 3;
    if (box.left < pane.left || box.right > pane.right) parent.scrollLeft += box.left - pane.left - (pane.width - box.width) / 2;
  }

  function choose(block: number) {
    chosen = block;
    nodes.forEach((node, i) => node.setAttribute("aria-pressed", String(i === block)));
    reveal(nodes[block]);
  }

  async function draw(json: string) {
    const graph = JSON.parse(json) as Graph;
    const blocks = graph.Blocks ?? [];
    const edges = graph.Edges ?? [];
    if (blocks.length === 0) return parent.replaceChildren();
    const { layOut } = await importScript<typeof import("./layout")>("layout");
    if (json !== latest) return;
    const sizes = blocks.map(({ Label, Summary }) => sizeOf([Label, Summary], padding));
    const layout = layOut(sizes, edges.map(({ From, To, Label }) => ({ from: From, to: To, ...sizeOf([Label], 0) })));
    nodes = blocks.map(({ Label, Summary }, i) => drawBlock(Label, Summary, sizes[i]!, layout.centres[i]!, i));
    const { width, height } = layout;
    const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, width, role: "group", "aria-label": "Control flow graph" }, drawEdges(edges, layout));
    for (const node of nodes) picture.append(node);
    picture.style.minWidth = `${width * smallestScale}px`;
    parent.replaceChildren(picture);
    reveal(nodes[0]);
    choose(chosen);
  }

  return {
    choose,
    show(json: string) {
      if (json === latest) return;
      latest = json;
      draw(json).catch((error) => {
        latest = "";
        parent.replaceChildren(element("p", "empty", `The graph could not be drawn (${String(error)}). Reload the page to try again.`));
      });
    },
  };
}
