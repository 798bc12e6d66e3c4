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
  const response = await fetch(addressOf(path), {
    method,
    ...(body instanceof Blob
      ? { body }
      : body && { body: JSON.stringify(body), headers: JSON_TYPE }),
  }).catch(() => {
    throw new Refusal("unreachable", say("The server cannot be reached. Is it still running?"));
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => {
    throw new Refusal("unreachable", say("The server failed to answer. Its console may say why."));
  });
  if (!response.ok) throw new Refusal(answer.error, answer.message, answer);
  return answer;
}
