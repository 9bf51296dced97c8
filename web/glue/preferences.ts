// What the user chose of the page's look. An embed has its author's layout, so it neither reads nor keeps any.
const prefix = "dxplay.";
const isEmbed = /\/embed(\.html)?$/.test(location.pathname);

/** Gives "" if nothing was kept. */
export function recall(name: string): string {
  try {
    return isEmbed ? "" : (localStorage.getItem(prefix + name) ?? "");
  } catch {
    return "";
  }
}

export function remember(name: string, value: string) {
  try {
    if (!isEmbed) localStorage.setItem(prefix + name, value);
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the page.
  }
}
