// Asking the host for one of the site's files, and naming what is wrong with the answer.

const CONTENT_TYPES = [
  [/\.wasm$/, /^application\/wasm$/],
  [/\.m?js$/, /javascript/],
];

/** The browser's own, which downloads.js replaces for a while. */
export const { fetch } = window;

/** Why a module did not load, which the browser does not tell. */
export function diagnose(file) {
  return request(file).then(
    () => ({ reason: "download", file }),
    (failure) => failure,
  );
}

export async function request(file) {
  const response = await fetch(file).catch(() => null);
  if (!response || response.status >= 500) throw { reason: "download", file };
  if (!response.ok) throw { reason: "missing", file };
  const type = response.headers.get("Content-Type");
  if (CONTENT_TYPES.some(([name, expected]) => name.test(file) && !expected.test(type))) {
    throw { reason: "type", file, detail: `Content-Type: ${type}` };
  }
  return response;
}
