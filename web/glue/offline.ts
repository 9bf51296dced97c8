// Starts the service worker, which keeps the offline copy.

/** Called after the first result, so that filling the cache does not compete with it. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return; // Service workers exist only on secure origins, and a browser may refuse one. The page works without.
  }
  // The worker starts with what every visit needs. It is told what else this one has fetched, such as the runner.
  const tell = () => navigator.serviceWorker.controller?.postMessage(performance.getEntriesByType("resource").map(({ name }) => name));
  navigator.serviceWorker.addEventListener("controllerchange", tell);
  new PerformanceObserver(tell).observe({ type: "resource", buffered: true });
}
