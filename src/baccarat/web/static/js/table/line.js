import { Refusal, randomText } from "../api.js";

const HEARTBEAT_MILLISECONDS = 8000;
const LONGEST_RETRY_MILLISECONDS = 3000;
/** The server closes with 4000 and up when trying again would not help. */
const TURNED_AWAY = 4000;

/**
 * @typedef {object} Listener
 * @property {(message: Api<"Welcome"> | Api<"Update">) => void} news
 * @property {() => void} dropped
 * @property {(refusal: Refusal) => void} turnedAway
 */

/** The socket to a table. It reconnects by itself, and sends again whatever went unanswered. */
export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, {text: string, resolve: (reply: any) => void, reject: (why: Refusal) => void}>} */
  #unanswered = new Map();
  #listening = new AbortController();
  #failures = 0;
  #silentBeats = 0;
  #refusal = new Refusal("limit", "The server closed the line.");
  #url;
  #listener;

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.#checkPulse(), HEARTBEAT_MILLISECONDS);
    // A page kept for the back button must not keep its seat warm.
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** @param {Api<"Act">["actions"]} actions @returns {Promise<Api<"Update">>} */
  act(...actions) {
    return this.#request({ type: "act", id: randomText(), actions });
  }

  /** @returns {Promise<Api<"Edges">>} */
  odds() {
    return this.#request({ type: "odds", id: randomText() });
  }

  /** @returns {Promise<Api<"Hint">>} */
  hint() {
    return this.#request({ type: "hint", id: randomText() });
  }

  /** @param {Api<"SocketRequest">} request @returns {Promise<any>} */
  #request(request) {
    const text = JSON.stringify(request);
    this.#send(text);
    return new Promise((resolve, reject) =>
      this.#unanswered.set(request.id, { text, resolve, reject }),
    );
  }

  /** @param {string} text */
  #send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #connect() {
    this.#socket = new WebSocket(this.#url);
    this.#listening = new AbortController();
    this.#silentBeats = 0;
    const { signal } = this.#listening;
    this.#socket.addEventListener("message", (event) => this.#receive(JSON.parse(event.data)), {
      signal,
    });
    this.#socket.addEventListener("close", (event) => this.#lost(event.code), { signal });
  }

  /** @param {Api<"SocketMessage">} message */
  #receive(message) {
    this.#silentBeats = 0;
    if (message.type === "welcome") {
      this.#failures = 0;
      // The server knows each id, so one that did arrive moves nothing the second time.
      for (const { text } of this.#unanswered.values()) this.#send(text);
    }
    if (message.type === "welcome" || message.type === "update") this.#listener.news(message);
    if (message.type === "welcome") return;
    const asked = this.#unanswered.get(message.id ?? "");
    this.#unanswered.delete(message.id ?? "");
    if (message.type === "refused") {
      this.#refusal = new Refusal(message.error, message.message);
      asked?.reject(this.#refusal);
    } else {
      asked?.resolve(message);
    }
  }

  #hangUp() {
    this.#listening.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }

  #lost(code = 0) {
    this.#hangUp();
    if (code >= TURNED_AWAY) {
      this.#listener.turnedAway(this.#refusal);
      return;
    }
    this.#listener.dropped();
    const pause = Math.min(LONGEST_RETRY_MILLISECONDS, 200 * 2 ** this.#failures++);
    setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  /** A line that dies in silence never closes. */
  #checkPulse() {
    if (!this.#socket) return;
    if (++this.#silentBeats > 2) this.#lost();
    else this.#send(JSON.stringify({ type: "ping", id: "pulse" }));
  }
}
