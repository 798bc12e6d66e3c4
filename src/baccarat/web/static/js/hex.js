/** Writes bytes in hexadecimal. @param {Iterable<number>} bytes */
export const hex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Makes text that nobody can foresee. `crypto.randomUUID` is missing from a page that friends reach by plain HTTP. */
export const randomText = () => hex(crypto.getRandomValues(new Uint8Array(16)));
