import { setting } from "./storage.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Times one piece of animation. Once hurried, the rest of it takes no time. */
export class Pace {
  hurried = false;
  #hurry = () => {};
  /** @type {Promise<void>} */
  #whenHurried = new Promise((resolve) => {
    this.#hurry = resolve;
  });

  static instant() {
    const pace = new Pace();
    pace.hurry();
    return pace;
  }

  hurry() {
    this.hurried = true;
    this.#hurry();
  }

  /** @param {Promise<unknown>} awaited */
  until(awaited) {
    return Promise.race([awaited, this.#whenHurried]);
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    return this.until(new Promise((resolve) => setTimeout(resolve, scaled(milliseconds))));
  }

  /** Slides an element to its place from another's. @param {Element} element @param {Element} from */
  arrive(element, from) {
    const start = { translate: offset(element, from), rotate: "-24deg", scale: "0.6" };
    this.#animate(element, [start, {}], 380, "none");
  }

  /** Slides an element away to another. @param {Element} element @param {Element} to */
  depart(element, to) {
    const end = { translate: offset(element, to), scale: "0.6", opacity: 0 };
    this.#animate(element, [{}, { opacity: 1, offset: 0.7 }, end], 500, "forwards");
  }

  /** @param {Element} element @param {Keyframe[]} frames @param {number} time @param {FillMode} fill */
  #animate(element, frames, time, fill) {
    if (this.hurried || stillness.matches) return;
    element.animate(frames, { duration: scaled(time), easing: "cubic-bezier(.2,.7,.3,1)", fill });
  }
}

/** @param {number} milliseconds */
const scaled = (milliseconds) => milliseconds * (setting("quick") ? 0.3 : 1);

/** @param {Element} element @param {Element} other */
function offset(element, other) {
  const [here, there] = [element, other].map((each) => each.getBoundingClientRect());
  const across = there.x + there.width / 2 - here.x - here.width / 2;
  return `${across}px ${there.y + there.height / 2 - here.y - here.height / 2}px`;
}
