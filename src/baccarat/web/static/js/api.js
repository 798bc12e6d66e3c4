/** Makes every request, address and socket that leads to the house: a server, or the static site's engine. */

import { shell } from "./places.js";
import { ENGLISH, language, say } from "./text.js";

const engine = shell && { own: shell.engine, ...(await import("./site/calls.js")) };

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

  /** Whether it says nothing of the request itself, so that the same one may be tried again. */
  get isPassing() {
    return ["unreachable", "limit", "too-fast"].includes(this.code);
  }
}

/** Gives the address of a request or a download, in the page's language. @param {string} path */
export function addressOf(path) {
  const address = new URL(`/api/${path}`, location.origin);
  if (language !== ENGLISH) address.searchParams.set("lang", language);
  return address.href;
}

/** @param {string} path */
const addressInTheEngine = (path) => addressOf(path).replace(`${location.origin}/api`, "");

/** Opens the socket to a table. @param {string} code */
export function openSocket(code) {
  const path = `tables/${code}/socket`;
  return engine
    ? new engine.EngineSocket(engine.own, addressInTheEngine(path))
    : new WebSocket(addressOf(path).replace("http", "ws"));
}

/** Gives the best of these languages. @param {string[]} preferred @returns {Promise<Api<"PageLanguage">>} */
export const chooseLanguage = (preferred) =>
  engine?.builtIn(preferred) ??
  api(`language?${new URLSearchParams({ prefer: preferred.join(",") })}`);

/** Lists the games, which the static site knows before its engine has started. @param {Promise<Api<"Lobby">>} lobby */
export const gamesOnOffer = async (lobby) => (await (engine?.builtIn([language]) ?? lobby)).games;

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
  const sent = engine?.fetchFrom(engine.own, addressInTheEngine(path), request);
  const response = await (sent ?? fetch(addressOf(path), request)).catch(() => {
    throw new Refusal("unreachable", say("The server cannot be reached. Is it still running?"));
  });
  if (response.ok) return response;
  const refused = await response.json().catch(failed);
  throw new Refusal(refused.error, refused.message, refused);
}

/** @returns {never} */
function failed() {
  const why = engine
    ? say("That could not be done. If you are offline, part of the game may not have arrived yet.")
    : say("The server failed to answer. Its console may say why.");
  throw new Refusal("unreachable", why);
}
