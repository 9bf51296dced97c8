// Runs before the first paint, so that a chosen theme never flashes the other one.
import { recall, remember } from "./preferences";

const root = document.documentElement;
const authorsChoice = new URLSearchParams(location.search).get("theme");
// Only an embed in one of this site's own pages, which is the guide, can see what holds it.
const host = window.frameElement?.ownerDocument.documentElement;

if (authorsChoice === "light" || authorsChoice === "dark") {
  root.dataset.theme = authorsChoice;
} else if (host) {
  const follow = () => (root.dataset.theme = host.dataset.theme ?? "");
  follow();
  const observer = new MutationObserver(follow);
  observer.observe(host, { attributeFilter: ["data-theme"] });
  // The host would otherwise keep this frame's memory after it has unloaded.
  window.addEventListener("pagehide", ({ persisted }) => persisted || observer.disconnect());
} else {
  root.dataset.theme = recall("theme");
}

window.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#theme"))) return;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
});
