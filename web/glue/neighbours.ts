// Lets the embeds of one page share a compiled program. Each copy would cost its download, and as much memory again.

declare global {
  interface Window {
    /** By the asset's name, which holds a hash of the program. */
    dxplayModules?: Map<string, WebAssembly.Module>;
  }
}

function findIn(frame: Window, name: string): WebAssembly.Module | undefined {
  try {
    const module = frame.dxplayModules?.get(name);
    // The clone shares the code. The other frame's own object would keep all of that frame alive.
    if (module) return structuredClone(module);
  } catch {
    // The frame is another site's, but those inside it may be ours.
  }
  for (let i = 0; i < frame.length; i++) {
    const module = findIn(frame[i]!, name);
    if (module) return module;
  }
  return undefined;
}

/** Takes a program from another frame of this tab, or else compiles it. Frames take turns, so that only the first compiles. */
export async function shared(name: string, compile: () => Promise<WebAssembly.Module>): Promise<WebAssembly.Module> {
  if (window.top === window) return compile();
  let result: Promise<WebAssembly.Module> | undefined;
  const get = async () => {
    const module = findIn(window.top!, name) ?? (await compile());
    (window.dxplayModules ??= new Map()).set(name, module);
    return module;
  };
  // Locks exist only on secure origins, and not where storage is blocked. Then the frame does not wait its turn.
  await navigator.locks?.request(name, () => (result = get())).catch(() => undefined);
  return result ?? get();
}
