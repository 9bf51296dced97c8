// Runs before the first paint, so that a chosen theme never flashes the other one.
const key = "dxplay.theme";
const root = document.documentElement;

function withStorage(use: (storage: Storage) => void) {
  try {
    use(localStorage);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

withStorage((storage) => (root.dataset.theme = storage.getItem(key) ?? ""));

window.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#theme"))) return;
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  withStorage((storage) => storage.setItem(key, theme));
});

export {};
