// The Go distribution's wasm_exec.js, which defines the class Go.
declare module "go-wasm-exec";

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Asset {
  /** The file's name in the assets folder. */
  name: string;
  size: number;
}

// The site's builder replaces these names with their values.
declare const ASSETS: Record<"playground" | "runner" | "layout" | "worker", Asset> & Partial<Record<string, Asset>>;
declare const SITE: { version: string; files: string[] };
