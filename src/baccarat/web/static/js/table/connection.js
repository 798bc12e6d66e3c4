import { openSocket, Refusal } from "../api.js";
import { randomText } from "../hex.js";
import { reloadOnReturn } from "../parts/frame.js";
import { shell } from "../places.js";
import { say } from "../text.js";

const HEARTBEAT_MILLISECONDS = 8000;
/** A socket that dies in silence never closes. It is given up after this long with no reply. */
const REPLY_MILLISECONDS = 5000;
const CONNECTING_MILLISECONDS = 20_000;
const LONGEST_RETRY_MILLISECONDS = 3000;
/** The server closes with 4000 and up when trying again would not help. */
const TURNED_AWAY = 4000;

/**
 * @typedef {object} Listener
 * @property {(message: Api<"Welcome"> | Api<"Update">) => void} news
 * @property {() => void} dropped
 * @property {(refusal: Refusal) => void} turnedAway
 */

/**
 * Talks to a table over a socket. It reconnects by itself, but keeps no request for later: the welcome shows
 * what did arrive, and the player can choose again.
 */
export class Connection {
  /** @type {ReturnType<typeof openSocket> | undefined} */
  #socket;
  /** @type {Map<string, {resolve: (reply: any) => void, reject: (why: Refusal) => void}>} */
  #unanswered = new Map();
  #listening = new AbortController();
  #isUp = false;
  #failures = 0;
  #deadline = 0;
  #refusal = new Refusal("limit", say("The server closed the line."));
  #code;
  #listener;

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    this.#connect();
    const ping = () => this.#request({ type: "ping", id: randomText() }).catch(() => {});
    setInterval(ping, HEARTBEAT_MILLISECONDS);
    if (!shell) addEventListener("offline", () => this.#isUp && this.#lost());
    // A page kept for the back button must not keep its seat warm.
    addEventListener("pagehide", () => this.#hangUp());
    reloadOnReturn();
  }

  /** @param {Api<"Act">["actions"]} actions @returns {Promise<Api<"Update">>} */
  act(...actions) {
    return this.#request({ type: "act", id: randomText(), actions });
  }

  /** @returns {Promise<Api<"Edges">>} */
  odds() {
    return this.#request({ type: "odds", id: randomText() });
  }

  /** @param {Api<"AutoplayPlan"> | null} plan To start afresh. @returns {Promise<Api<"NextStakes">>} */
  autoplay(plan = null) {
    return this.#request({ type: "autoplay", id: randomText(), plan });
  }

  /** @returns {Promise<Api<"Hint">>} */
  hint() {
    return this.#request({ type: "hint", id: randomText() });
  }

  /** @param {Api<"SocketRequest">} request @returns {Promise<any>} */
  async #request(request) {
    if (!this.#isUp)
      throw new Refusal("unreachable", say("The line is down, so that was not sent."));
    this.#socket?.send(JSON.stringify(request));
    if (this.#unanswered.size === 0) this.#giveUpAfter(REPLY_MILLISECONDS);
    return new Promise((resolve, reject) => this.#unanswered.set(request.id, { resolve, reject }));
  }

  #connect() {
    this.#socket = openSocket(this.#code);
    this.#listening = new AbortController();
    this.#giveUpAfter(CONNECTING_MILLISECONDS);
    const { signal } = this.#listening;
    const received = (/** @type {any} */ { data }) => this.#receive(JSON.parse(data));
    const closed = (/** @type {any} */ { code }) => this.#lost(code);
    this.#socket.addEventListener("message", received, { signal });
    this.#socket.addEventListener("close", closed, { signal });
  }

  /** @param {Api<"SocketMessage">} message */
  #receive(message) {
    const id = ("id" in message && message.id) || "";
    const asked = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    clearTimeout(this.#deadline);
    if (this.#unanswered.size > 0) this.#giveUpAfter(REPLY_MILLISECONDS);
    if (message.type === "welcome") [this.#isUp, this.#failures] = [true, 0];
    if (message.type === "welcome" || message.type === "update") this.#listener.news(message);
    if (message.type === "refused") {
      this.#refusal = new Refusal(message.error, message.message, message);
      asked?.reject(this.#refusal);
    } else {
      asked?.resolve(message);
    }
  }

  /** @param {number} milliseconds */
  #giveUpAfter(milliseconds) {
    // The static site's engine may be slow, but never falls silent.
    if (!shell) this.#deadline = setTimeout(() => this.#lost(), milliseconds);
  }

  #hangUp() {
    clearTimeout(this.#deadline);
    this.#listening.abort();
    this.#socket?.close();
    this.#isUp = false;
  }

  #lost(code = 0) {
    this.#hangUp();
    const unknown = new Refusal(
      "unreachable",
      say("The line dropped before the table could answer."),
    );
    for (const { reject } of this.#unanswered.values()) reject(unknown);
    this.#unanswered.clear();
    if (code >= TURNED_AWAY) {
      this.#listener.turnedAway(this.#refusal);
      return;
    }
    this.#listener.dropped();
    const pause = Math.min(LONGEST_RETRY_MILLISECONDS, 200 * 2 ** this.#failures++);
    setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }
}
