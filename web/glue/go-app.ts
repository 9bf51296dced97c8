// What go-app needs of a page that its own server did not write. The rest is in web/internal/ui.
Object.assign(window, { goappGetenv: () => "" });

// go-app reads localStorage, and merely naming it throws in a frame whose storage is blocked.
try {
  void localStorage.length;
} catch {
  Object.defineProperty(window, "localStorage", { value: { length: 0, getItem: () => null } });
}

export {};
