/** Chooses round numbers for a chart's axes. */

/** Finds the first of 1, 2, 5, 10, 20... times `least` that reaches `rough`. @param {number} rough @param {number} least */
export function roundStep(rough, least) {
  const power = least * 10 ** Math.floor(Math.log10(Math.max(1, rough / least)));
  return power * ([1, 2, 5].find((times) => power * times >= rough) ?? 10);
}

/** Lists the multiples of a step from one value to another. @param {number} from @param {number} to @param {number} step */
export function steps(from, to, step) {
  // Fractional steps do not divide exactly.
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step + 0);
}
