/** Keeps the scorecard's tapped results, and the last record opened, in this browser. */

import { SIDES } from "../parts/names.js";
import { recall, remember } from "../storage.js";

/** @typedef {{winner: string, pairs: string[]}} Tap A coup, with the hands that paired. */
/** @typedef {{name: string, isPasted?: boolean, content: ArrayBuffer, options: Record<string, string>}} Opened */

/** @typedef {{shoes: Tap[][], cleared?: Tap[][]}} Taps With what Clear took, for Undo. */

/** The most that the house will read of a record. */
export const LARGEST_MEGABYTES = 8;

let hasAskedToPersist = false;

/** @returns {Taps} */
export const keptTaps = () => recall("scorecard", { shoes: [[]] });

/** @param {Taps} taps */
export function keepTaps(taps) {
  remember("scorecard", taps);
  // A browser may otherwise evict a site's storage. Only a secure page, such as localhost, can ask.
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

/** Writes the results as CSV. If no pair is marked, pairs are not being kept, and get no columns. @param {Tap[][]} shoes */
export function tapsAsCsv(shoes) {
  const sides = shoes.flat().some((tap) => tap.pairs.length) ? SIDES : [];
  const rows = shoes.flatMap((shoe, place) =>
    shoe.map(({ winner, pairs }, coup) => [
      place + 1,
      coup + 1,
      winner,
      ...sides.map((side) => (pairs.includes(side) ? "yes" : "no")),
    ]),
  );
  const header = ["shoe", "coup", "winner", ...sides.map((side) => `${side}_pair`)];
  return [header, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}

/**
 * Runs one request on IndexedDB, since a record can be larger than local storage allows.
 * @param {(records: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
const inDatabase = (ask) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("scorecard", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("records", "readwrite");
      const request = ask(transaction.objectStore("records"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });

/** @returns {Promise<Opened | undefined>} */
export const keptRecord = () =>
  inDatabase((records) => records.get("last")).then(
    // Release 1 marked a pasted record by its name alone.
    (record) => record && { isPasted: record.name === "The pasted text", ...record },
    () => undefined,
  );

/** Stores a record, and says whether it could. @param {Opened | undefined} record */
export const keepRecord = (record) =>
  inDatabase((records) => records.put(record, "last")).then(
    () => true,
    () => false,
  );
