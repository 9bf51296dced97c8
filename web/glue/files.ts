// Moves files and text between the page and the user's machine.

interface Opened {
  name: string;
  size: number;
  /** Null if the file is past the size limit or cannot be read. */
  bytes: Uint8Array | null;
}

/** Returns the element under a drag that gives files a purpose of its own, if there is one. */
function dropTarget({ target }: DragEvent): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-purpose]") : null;
}

function highlight(target: HTMLElement | null) {
  document.querySelector(".drop-target")?.classList.remove("drop-target");
  target?.classList.add("drop-target");
}

/** Reports the files that are dropped on the page or picked in one of its file inputs, whose ID is then the purpose. */
export function onFiles(sizeLimit: number, open: (files: Opened[], purpose: string) => void) {
  const read = async (file: File): Promise<Opened> => {
    const buffer = file.size > sizeLimit ? null : await file.arrayBuffer().catch(() => null);
    return { name: file.name, size: file.size, bytes: buffer && new Uint8Array(buffer) };
  };
  const report = (files: FileList, purpose: string) => Promise.all([...files].map(read)).then((all) => open(all, purpose));

  window.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files?.length) {
      if (target.matches("#file-menu *")) target.closest<HTMLElement>("[popover]")?.hidePopover();
      // Clearing the input lets the same file be picked again.
      void report(target.files, target.id).then(() => (target.value = ""));
    }
  });
  window.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(dropTarget(event));
  });
  window.addEventListener("dragleave", () => highlight(null));
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would insert the file as text
    highlight(null);
    void report(event.dataTransfer.files, dropTarget(event)?.dataset.purpose ?? "");
  };
  window.addEventListener("drop", drop, { capture: true });
}

export function save(name: string, bytes: Uint8Array<ArrayBuffer>) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
