// Lays out a graph. This is a script of its own, so that the library is fetched only when a graph is asked for.
import { graphlib, layout } from "@dagrejs/dagre";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its size is that of its label. No two edges have the same ends. */
export interface Edge extends Size {
  from: number;
  to: number;
}

export interface Layout extends Size {
  centres: Point[];
  edges: { path: Point[]; label: Point }[];
}

export function layOut(nodes: Size[], edges: Edge[]): Layout {
  const graph = new graphlib.Graph();
  graph.setGraph({ nodesep: 24, ranksep: 36, marginx: 16, marginy: 16 });
  nodes.forEach((size, i) => graph.setNode(String(i), { ...size }));
  for (const { from, to, width, height } of edges) graph.setEdge(String(from), String(to), { width, height, labelpos: "c" });
  layout(graph);
  const { width, height } = graph.graph() as Size;
  return {
    width,
    height,
    centres: nodes.map((_, i) => graph.node(String(i)) as Point),
    edges: edges.map(({ from, to }) => {
      const edge = graph.edge(String(from), String(to)) as Point & { points: Point[] };
      return { path: edge.points, label: edge };
    }),
  };
}
