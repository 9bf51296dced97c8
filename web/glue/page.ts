// Boots the Go program that draws the page, and lends it what only JavaScript can do.
import { startDividers, watchViews } from "./dividers";
import { createDiff, createEditor } from "./editor";
import { copy, onFiles, save } from "./files";
import { runGo } from "./go";
import "./go-app";
import { fetchAsset, load, startWorker } from "./programs";

function whenVisible(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(element);
  });
}

/** Called after the first result, so that filling the cache does not compete with it. */
function keepOffline() {
  // Service workers exist only on secure origins, and a browser may refuse one. The page works without.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

function showFailure(error: unknown) {
  const message = document.createElement("p");
  message.className = "fatal";
  message.role = "alert";
  message.textContent = `dxplay is not running (${String(error)}). Reload the page to try again.`;
  document.body.prepend(message);
}

async function main() {
  const dxplay = { createEditor, createDiff, startWorker, fetchAsset, onFiles, save, copy, keepOffline, watchViews };
  Object.assign(window, { dxplay });
  startDividers();
  if (document.body.classList.contains("embed")) await whenVisible(document.body);
  const progress = document.querySelector("progress");
  const module = await load("playground", (fraction) => progress?.setAttribute("value", String(fraction)));
  await runGo(module, "page");
}

main().catch(showFailure);
