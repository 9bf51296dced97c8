// Fetches the WebAssembly programs, and starts workers on them.
import { shared } from "./neighbours";

type Program = "playground" | "runner";

const modules = new Map<Program, Promise<WebAssembly.Module>>();

function assetURL(asset: Asset): URL {
  return new URL(asset.name, import.meta.url);
}

function counting(size: number, onProgress: (fraction: number) => void) {
  let received = 0;
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      onProgress(received / size);
      output.enqueue(chunk);
    },
  });
}

async function download(asset: Asset, onProgress?: (fraction: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(assetURL(asset));
  if (!response.ok || !response.body) throw new Error(`${asset.name}: HTTP status ${response.status}`);
  // Counting copies the program once more, into memory that is slow to be freed.
  const body = onProgress ? response.body.pipeThrough(counting(asset.size, onProgress)) : response.body;
  // Not every static host knows this type, and streaming compilation insists on it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

/** Compiles a program once, for the page and all its workers. */
export function load(program: Program, onProgress?: (fraction: number) => void): Promise<WebAssembly.Module> {
  let module = modules.get(program);
  if (!module) {
    module = shared(ASSETS[program].name, () => download(ASSETS[program], onProgress));
    modules.set(program, module);
    module.catch(() => modules.delete(program));
  }
  return module;
}

/** Fetches a script that only some views need. */
export function importScript<Exports>(stem: "layout"): Promise<Exports> {
  return import(assetURL(ASSETS[stem]).href) as Promise<Exports>;
}

/** Resolves to an asset's bytes, or to null if they cannot be had. */
export async function fetchAsset(stem: string): Promise<Uint8Array | null> {
  const asset = ASSETS[stem];
  try {
    const response = asset && (await fetch(assetURL(asset)));
    return response?.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

/** Starts a worker. Its first message, null, says that it is ready. A number is the time that a plugin has from now. */
export function startWorker(program: Program, onMessage: (data: unknown) => void, onCrash: (why: string) => void) {
  const worker = new Worker(assetURL(ASSETS.worker));
  let running = true;
  let pluginTimer: ReturnType<typeof setTimeout> | undefined;
  const timePlugin = (limit: number) => {
    clearTimeout(pluginTimer);
    if (limit) pluginTimer = setTimeout(() => running && onCrash(`a plugin ran past the time limit of ${limit / 1000}s`), limit);
  };
  worker.onmessage = (event) => {
    if (typeof event.data === "number") timePlugin(event.data);
    else if (running) onMessage(event.data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    if (running) onCrash(event.message || "its script did not load");
  };
  load(program).then(
    (module) => worker.postMessage(module),
    (error) => running && onCrash(`its program, which is fetched on first use, did not load: ${String(error)}`),
  );
  return {
    post: (message: Uint8Array<ArrayBuffer>) => worker.postMessage(message, [message.buffer]),
    stop() {
      running = false;
      worker.terminate();
    },
  };
}
