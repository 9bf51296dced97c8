// The browser's history, as model.AddressBar needs it.

export function setEntry(text: string, fragment: string, push: boolean) {
  const address = location.pathname + location.search + (fragment && "#" + fragment);
  try {
    history[push ? "pushState" : "replaceState"](text, "", address);
  } catch {
    // A browser refuses calls that come too fast. A later one puts the entry right.
  }
}
