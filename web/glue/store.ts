// Keeps workspaces in IndexedDB. This is model.Store of web/internal/model/host.go, which states the rules.

interface Workspace {
  id: string;
  digest: string;
  header: string;
  /** Null in a list, and in a write that leaves the files as they are. */
  files: Uint8Array[] | null;
  elsewhere?: boolean;
}

// Headers and files are stored apart, under one key, so that listing reads no files.
const tables = ["workspaces", "files"] as const;
const lastClaimedKey = "dxplay.workspace";
const lockPrefix = "dxplay.workspace.";

let connection: Promise<IDBDatabase> | undefined;
let otherTabs: BroadcastChannel | undefined;

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("dxplay", 1);
    // The page waits for the list before it compiles, and some browsers have been known never to answer.
    setTimeout(() => reject(new Error("no answer")), 15_000);
    request.onupgradeneeded = () => tables.forEach((table) => request.result.createObjectStore(table));
    request.onerror = () => reject(request.error ?? new Error("no access"));
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("failed"));
  });
}

/** Resolves once the transaction is committed. If anything throws, none of it is. */
async function transact<T>(
  mode: IDBTransactionMode,
  durability: IDBTransactionDurability,
  body: (headers: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
): Promise<T> {
  connection ??= connect();
  const database = await connection.catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(tables, mode, { durability });
  let isOver = false;
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      isOver = true;
      reject(transaction.error ?? new Error("aborted"));
    };
  });
  const done = body(transaction.objectStore(tables[0]), transaction.objectStore(tables[1]));
  try {
    const [value] = await Promise.all([done, committed]);
    if (mode === "readwrite") otherTabs?.postMessage(null);
    return value;
  } catch (error) {
    if (!isOver && !transaction.error) transaction.abort();
    throw error;
  }
}

function list(): Promise<Workspace[]> {
  return transact("readonly", "default", (headers) => result(headers.getAll() as IDBRequest<Workspace[]>));
}

async function read(id: string): Promise<Workspace> {
  const [workspace, files] = await transact("readonly", "default", (headers, contents) =>
    Promise.all([result(headers.get(id) as IDBRequest<Workspace | undefined>), result(contents.get(id) as IDBRequest<Uint8Array[] | undefined>)]),
  );
  if (!workspace) throw new DOMException("it has been deleted", "NotFoundError");
  return { ...workspace, files: files ?? [], elsewhere: await isClaimedElsewhere(id) };
}

function write(workspace: Workspace, over: string): Promise<void> {
  // A new record may be the copy of a draft that is deleted next, so it must have reached the disk.
  return transact("readwrite", over === "" ? "strict" : "default", async (headers, files) => {
    const stored = await result(headers.get(workspace.id) as IDBRequest<Workspace | undefined>);
    const expected = stored ? stored.digest === over || stored.digest === workspace.digest : workspace.files !== null;
    if (!expected) throw new DOMException("another tab has changed it", "ConstraintError");
    if (workspace.files) files.put(workspace.files, workspace.id);
    headers.put({ ...workspace, files: null }, workspace.id);
  });
}

function remove(id: string): Promise<unknown> {
  return transact("readwrite", "default", (headers, files) => Promise.all([result(headers.delete(id)), result(files.delete(id))]));
}

// A claim is a Web Lock, which the browser lets go when the tab closes or crashes. There are none on an insecure origin.
let claimed = { id: "", release: () => {} };

function claim(id: string) {
  claimed.release();
  const released = new Promise<void>((release) => (claimed = { id, release }));
  if (id === "") return;
  navigator.locks?.request(lockPrefix + id, { mode: "shared" }, () => released).catch(() => undefined);
  try {
    sessionStorage.setItem(lastClaimedKey, id);
  } catch {
    // The history's entry still names the workspace.
  }
}

async function isClaimedElsewhere(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return id !== claimed.id && (locks?.held ?? []).some((lock) => lock.name === lockPrefix + id);
}

function lastClaimed(): string {
  try {
    return sessionStorage.getItem(lastClaimedKey) ?? "";
  } catch {
    return "";
  }
}

/** Calls back when another tab has changed the store, though at most twice a second. */
function watch(changed: () => void) {
  let isDue = false;
  otherTabs = new BroadcastChannel("dxplay.workspaces");
  otherTabs.onmessage = () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      changed();
    }, 500);
  };
}

/** Go cannot catch a rejection, so it gets the value or the error as a result. */
function settled<Arguments extends unknown[], T>(f: (...all: Arguments) => Promise<T>) {
  return (...all: Arguments) =>
    f(...all).then(
      (value) => ({ value }),
      (error: unknown) => ({ error: error instanceof Error ? error : new Error(String(error)) }),
    );
}

export const store = { list: settled(list), read: settled(read), write: settled(write), remove: settled(remove), claim, lastClaimed, watch };
