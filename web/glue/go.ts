import "go-wasm-exec";

/** Runs a Go program in the given role. Ours never return, so this settles only if it crashes. */
export async function runGo(module: WebAssembly.Module, role: "page" | "worker"): Promise<never> {
  const go = new Go();
  go.argv = ["dxplay", role];
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the program stopped");
}
