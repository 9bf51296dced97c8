// Keeps a copy of the site for use offline. Pages come from the network while there is one, so an
// update shows on the next load; assets are named by their content, so a copy is always right.
const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `dxplay ${worker.registration.scope} `;
const current = prefix + SITE.version;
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

async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(request.mode === "navigate" ? page(request) : asset(request));
});

export {};
