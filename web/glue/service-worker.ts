// Keeps a copy of the site for use offline: what the page needs to start, and each other asset once it has been used.
// Pages come from the network while there is one, so an update shows on the next load; assets are named by their
// content, so a copy is always right.
const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `dxplay ${worker.registration.scope} `;
const current = prefix + SITE.version;
const assets = new URL("assets/", worker.registration.scope).href;
const networkPatience = 3000; // milliseconds

async function install() {
  const cache = await caches.open(current);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" })));
  await worker.skipWaiting();
}

/** The version before this one stays, because a tab that runs it may yet ask for its assets. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const cached = await caches.match(path, { cacheName: current, ignoreVary: true });
  const fresh = fetch(request);
  if (!cached) return fresh;
  // Some hosts redirect index.html to its folder, and a navigation refuses a response that was redirected.
  const copy = new Response(cached.body, cached);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, networkPatience, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

async function asset(request: RequestInfo): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Adds an asset to this version's copy. The browser's own cache has it by now, so it is not downloaded again. */
async function keep(url: string) {
  const cache = await caches.open(current);
  if (!url.startsWith(assets) || (await cache.match(url, { ignoreVary: true }))) return;
  const response = await asset(url);
  if (response.ok) await cache.put(url, response);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page lists the addresses that it has fetched.
worker.addEventListener("message", (event) => event.waitUntil(Promise.allSettled((event.data as string[]).map(keep))));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(request.mode === "navigate" ? page(request) : asset(request));
});

export {};
