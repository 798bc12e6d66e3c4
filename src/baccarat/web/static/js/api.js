const JSON_TYPE = { "content-type": "application/json" };

export class Refusal extends Error {
  /** @param {Api<"Refused">["error"] | "unreachable"} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {string} method
 * @param {object} [body] Sent as JSON, unless it is a Blob.
 * @returns {Promise<any>}
 */
export async function api(path, method = "GET", body = undefined) {
  const response = await fetch(`/api/${path}`, {
    method,
    ...(body instanceof Blob
      ? { body }
      : body && { body: JSON.stringify(body), headers: JSON_TYPE }),
  }).catch(() => {
    throw new Refusal("unreachable", "The server cannot be reached. Is it still running?");
  });
  if (response.status === 204) return null;
  const answer = await response.json().catch(() => {
    throw new Refusal("unreachable", "The server failed to answer. Its console may say why.");
  });
  if (!response.ok) throw new Refusal(answer.error, answer.message);
  return answer;
}

/** Hexadecimal. `crypto.randomUUID` is missing from a page that friends reach by plain HTTP. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
