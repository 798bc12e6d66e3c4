/** Makes every request, address and socket that leads to the server. No other module does. */

import { ENGLISH, language, say } from "./text.js";

const JSON_TYPE = { "content-type": "application/json" };

/** Tells a person why a request was not carried out. */
export class Refusal extends Error {
  /**
   * @param {Api<"Refused">["error"] | "unreachable"} code
   * @param {string} message
   * @param {Partial<Api<"RefusedRecord">>} more What could help to settle the matter.
   */
  constructor(code, message, { settings = [], first_rows = null } = {}) {
    super(message);
    this.code = code;
    this.settings = settings;
    this.firstRows = first_rows;
  }
}

/** Gives the address of a request or a download, in the page's language. @param {string} path */
export function addressOf(path) {
  const address = new URL(`/api/${path}`, location.origin);
  if (language !== ENGLISH) address.searchParams.set("lang", language);
  return address.href;
}

/** Opens the socket to a table. @param {string} code */
export const openSocket = (code) =>
  new WebSocket(addressOf(`tables/${code}/socket`).replace("http", "ws"));

/**
 * Sends a request, and gives its answer or throws a `Refusal`.
 * @param {string} path
 * @param {string} method
 * @param {object} [body] Sent as JSON, unless it is a Blob.
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined) {
  const response = await accepted(path, {
    method,
    ...(body instanceof Blob
      ? { body }
      : body && { body: JSON.stringify(body), headers: JSON_TYPE }),
  });
  return response.status === 204 ? null : response.json().catch(failed);
}

/** Fetches a whole file. @param {string} path */
export const download = async (path) => (await accepted(path, {})).blob().catch(failed);

/**
 * Puts a question to the Lab, and gives each reply as it comes. The signal ends it quietly.
 * @param {string} view
 * @param {object} fields
 * @param {Blob} [record]
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<any>}
 */
export async function* askTheLab(view, fields, record, signal) {
  const body = new Blob([JSON.stringify(fields), "\n", record ?? ""]);
  try {
    const response = await accepted(`lab/${view}`, { method: "POST", body, signal });
    const text = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; text; ) {
      const { value, done } = await text.read().catch(failed);
      if (done) return;
      const lines = (unfinished + value).split("\n");
      unfinished = lines.pop() ?? "";
      yield* lines.filter(Boolean).map((line) => JSON.parse(line));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

/** @param {string} path @param {RequestInit} request */
async function accepted(path, request) {
  const response = await fetch(addressOf(path), request).catch(() => {
    throw new Refusal("unreachable", say("The server cannot be reached. Is it still running?"));
  });
  if (response.ok) return response;
  const refused = await response.json().catch(failed);
  throw new Refusal(refused.error, refused.message, refused);
}

/** @returns {never} */
function failed() {
  throw new Refusal("unreachable", say("The server failed to answer. Its console may say why."));
}
