/** Keeps one question to the Lab under way: the latest. */

import { askTheLab, Refusal } from "../api.js";
import { say } from "../text.js";

/** @typedef {{record?: Blob, reading?: string}} Enclosure A record, and how to read it. */

const TYPING_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 3000;
/** For the server to see that a question was dropped, and give the next one the same process. */
const HANG_UP_MILLISECONDS = 80;
const RETRY_MILLISECONDS = 2000;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Asking {
  #latest = 0;
  /** @type {AbortController | null} */
  #running = null;
  /** Settles when the question under way has ended, or has turned out to be a long one. */
  #begun = Promise.resolve();
  #view;
  #form;
  #shown;
  #enclose;

  /**
   * @param {string} view
   * @param {import("./settings.js").LabForm} form
   * @param {import("./answer.js").AnswerView} shown
   * @param {() => Promise<Enclosure>} [enclose]
   */
  constructor(view, form, shown, enclose = async () => ({})) {
    this.#view = view;
    this.#form = form;
    this.#shown = shown;
    this.#enclose = enclose;
    // A page that is kept for the back button would otherwise keep its work going.
    addEventListener("pagehide", () => this.stop());
  }

  /** @param {boolean} isTyping */
  async ask(isTyping) {
    const mine = ++this.#latest;
    this.#shown.showWaiting();
    if (isTyping) await pause(TYPING_MILLISECONDS);
    await Promise.race([this.#begun, pause(PATIENCE_MILLISECONDS)]);
    if (mine === this.#latest && this.#running) {
      this.#running.abort();
      await pause(HANG_UP_MILLISECONDS);
    }
    if (mine !== this.#latest) return;
    this.#begun = new Promise((begun) => this.#run(mine, begun).finally(begun));
  }

  stop() {
    this.#latest++;
    this.#running?.abort();
    if (this.#shown.isBusy) this.#shown.showStopped(say("Stopped."));
  }

  /** @param {number} mine @param {() => void} begun */
  async #run(mine, begun) {
    const running = new AbortController();
    this.#running = running;
    try {
      const { record, reading } = await this.#enclose();
      const fields = { ...this.#form.values, reading };
      for await (const reply of askTheLab(this.#view, fields, record, running.signal)) {
        if (reply.progress) begun();
        if (mine !== this.#latest) continue;
        if (reply.type === "refused") this.#shown.showRefusal(reply, this.#form.showFault(reply));
        else this.#show(reply);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (mine === this.#latest) this.#fail(error, mine);
    } finally {
      if (this.#running === running) this.#running = null;
    }
  }

  /** @param {Api<"LabAnswer">} answer */
  #show(answer) {
    this.#form.showFault(null);
    this.#shown.show(answer);
  }

  /** @param {Refusal} error @param {number} mine */
  #fail({ isPassing, message, settings }, mine) {
    if (isPassing) {
      this.#shown.showWaiting(message);
      setTimeout(() => mine === this.#latest && this.ask(false), RETRY_MILLISECONDS);
    } else {
      /** @type {Api<"LabRefusal">} */
      const refusal = { type: "refused", message, field: settings[0] ?? "" };
      this.#shown.showRefusal(refusal, this.#form.showFault(refusal));
    }
  }
}

/** Asks a question that has one reply. @param {string} view @param {object} fields @param {Blob} [record] @param {AbortSignal} [signal] */
export async function askOnce(view, fields, record, signal) {
  for await (const reply of askTheLab(view, fields, record, signal)) {
    if (reply.type === "refused") throw new Refusal("invalid", reply.message);
    return reply;
  }
}
