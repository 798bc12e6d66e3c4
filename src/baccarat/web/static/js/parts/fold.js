/** Works out the shape of a card that is bent back along a straight crease. */

/** @typedef {[number, number]} Point */

/**
 * @param {Point} size
 * @param {Point} grip The point on the card's edge that is lifted.
 * @param {Point} pull How far it has been carried.
 */
export function fold([width, height], grip, pull) {
  const distance = Math.hypot(...pull);
  const [nx, ny] = [pull[0] / distance, pull[1] / distance];
  // The crease lies halfway along the pull, and square to it.
  const crease = grip[0] * nx + grip[1] * ny + distance / 2;
  /** @param {Point} point */
  const beyond = ([x, y]) => x * nx + y * ny - crease;
  /** @type {Point[]} */
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const reach = Math.abs(width * nx) + Math.abs(height * ny);
  const depth = -Math.min(...corners.map(beyond));
  const mirror = [1 - 2 * nx * nx, -2 * nx * ny, -2 * nx * ny, 1 - 2 * ny * ny];
  return {
    share: depth / reach,
    flat: polygon(corners, beyond),
    lifted: polygon(corners, (point) => -beyond(point)),
    reflection: `matrix(${[...mirror, 2 * crease * nx, 2 * crease * ny]})`,
    shading: `linear-gradient(${Math.atan2(nx, -ny)}rad, #fff0 ${depth - width / 4}px, #0005 ${depth}px)`,
  };
}

/** Cuts an outline down to where `inside` is not negative. @param {Point[]} corners @param {(point: Point) => number} inside */
function polygon(corners, inside) {
  const kept = corners.flatMap((from, place) => {
    const to = corners[(place + 1) % corners.length];
    const along = inside(from) / (inside(from) - inside(to));
    const crossing = from.map((start, axis) => start + along * (to[axis] - start));
    return [...(inside(from) >= 0 ? [from] : []), ...(along > 0 && along < 1 ? [crossing] : [])];
  });
  return `polygon(${kept.map(([x, y]) => `${x}px ${y}px`).join(",") || "0 0"})`;
}
