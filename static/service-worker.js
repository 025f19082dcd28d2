// Keeps one whole build for offline play. The build defines ENTRIES, STAND_INS, PAGE_MARK and
// KEEPS_MACHINE_CODE.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const folder = new URL("./", location).href;
const page = `${folder}index.html`;

// Workbox would download again each file whose address outlives a build. Asking the server
// whether the browser's copy is still current is as safe, and sends nothing twice.
const revalidate = {
  async requestWillFetch({ request }) {
    if (request.cache !== "reload") return request;
    return new Request(request.url === page ? folder : request.url, { cache: "no-cache" });
  },
};

// The browser's cache may hold a 404, or half a file, from a host that was being updated.
const skipSpoiltCopies = {
  async requestWillFetch({ request }) {
    const { url, integrity } = request;
    if (!integrity || (await browserCopy(url, integrity))) return request;
    return new Request(request, { cache: "reload" });
  },
};

// While a host is being updated, it can serve this worker beside the page of another build.
const refuseOtherBuilds = {
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    if (!request.url.startsWith(page)) return response;
    return (await response.clone().text()).includes(PAGE_MARK) ? response : null;
  },
};

// The browser files the machine code of the first visit under the copy in its own cache. Our copy
// has the same bytes, but would be compiled all over again.
async function compiledCopyFirst({ request }) {
  return (await browserCopy(request.url)) ?? (await keptCopy(request.url)) ?? fetch(request);
}

function keptCopy(url) {
  return offlineCopy.matchPrecache(url);
}

/** A sound copy from the browser's own cache, if it has one. */
async function browserCopy(url, integrity) {
  const fromCache = { cache: "only-if-cached", mode: "same-origin", integrity };
  const copy = await fetch(url, fromCache).catch(() => null);
  return copy?.ok ? copy : null;
}

// Another app has shared a picture (see the manifest). The editor takes it out of this cache.
async function keepSharedPicture({ request }) {
  // Android may post no file, or no form at all. The editor says so when it finds nothing.
  const picture = await request.formData().then((form) => form.get("picture"), () => null);
  await (await caches.open("kuleyildiz-shared")).put("shared", new Response(picture));
  return Response.redirect(`${folder}#/tasarla?shared=1`, 303);
}

/** The articles are too large to keep. Offline, each leads to the screen with the same matter. */
function registerArticle([path, standIn]) {
  registerRoute(
    ({ url }) => url.origin + url.pathname === folder + path,
    ({ request }) => fetch(request).catch(() => Response.redirect(folder + standIn)),
  );
}

async function countMissing() {
  const kept = await Promise.all(ENTRIES.map(({ url }) => keptCopy(url)));
  return kept.filter((response) => !response).length;
}

/** A browser that is short of space may have dropped files. Installing skips those that are kept. */
async function fetchMissing(event) {
  const installation = { type: "install", waitUntil: (work) => event.waitUntil(work) };
  await offlineCopy.install(installation).catch(() => null);
  return countMissing();
}

setCacheNameDetails({ prefix: "kuleyildiz" });
const offlineCopy = new PrecacheController({
  plugins: [revalidate, skipSpoiltCopies, refuseOtherBuilds],
});
offlineCopy.precache(ENTRIES);
if (KEEPS_MACHINE_CODE) registerRoute(/pyodide\.asm\./, compiledCopyFirst);
registerRoute(`${folder}share`, keepSharedPicture, "POST");
registerRoute(({ url }) => /%(25)?23/.test(url.pathname), () => keptCopy("404.html"));
Object.entries(STAND_INS).forEach(registerArticle);
registerRoute(new PrecacheRoute(offlineCopy, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

// A new build waits until the player accepts it. Other open tabs are safe when it takes over:
// a running page holds its own code and styles in memory. It may still fetch the QR library, which
// has the same address in every build.
addEventListener("message", ({ data }) => {
  if (data === "take-over") skipWaiting();
});

// The dialog about offline use asks how many files are missing.
addEventListener("message", (event) => {
  const count = { "count-missing": countMissing, "fetch-missing": fetchMissing }[event.data];
  if (count) event.waitUntil(count(event).then((missing) => event.ports[0].postMessage(missing)));
});
