// Keeps an embed from taking memory while nobody looks at it. A post may hold many.

/** The time out of view, in milliseconds, after which an embed unloads. */
const unloadAfter = 3000;

function watch(report: (visible: boolean) => void): IntersectionObserver {
  const observer = new IntersectionObserver((entries) => report(entries.at(-1)!.isIntersecting));
  observer.observe(document.body);
  return observer;
}

/**
 * Browsers collect garbage when much is allocated, so they can sit on an unloaded embed's memory for a long time.
 * A large buffer prompts them. It costs nothing itself, because it is never written.
 */
function promptCollection() {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "reload") void new ArrayBuffer(256 << 20);
}

export function untilVisible(): Promise<void> {
  setTimeout(promptCollection, 200);
  return new Promise((resolve) => {
    const observer = watch((visible) => {
      if (!visible) return;
      observer.disconnect();
      resolve();
    });
  });
}

/**
 * Reloads the frame once it has been scrolled away, after which it waits to be seen again. That is the only way to
 * free a WebAssembly memory that the page's handlers refer to. An embed that the reader has touched stays as it is.
 */
export function unloadWhenOutOfView() {
  let wanted = true;
  let touched = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unload = async () => {
    // Without the network, a reload would leave the browser's error page.
    const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (response?.ok && !wanted && !touched) location.reload();
  };
  watch((visible) => {
    wanted = visible;
    clearTimeout(timer);
    if (!visible && !touched) timer = setTimeout(() => void unload(), unloadAfter);
  });
  for (const type of ["pointerdown", "focusin", "input", "change", "drop"]) {
    window.addEventListener(type, () => (touched = true), { capture: true });
  }
}
