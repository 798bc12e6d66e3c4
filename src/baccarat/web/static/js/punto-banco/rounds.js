/** Reads rounds out of the table's log: their coups, what they came to, and what is said of them. */

import { cardName } from "../art/faces.js";
import { cents, sum } from "../money.js";
import { SIDE_NAMES, SIDES } from "../parts/names.js";
import { tellsOf } from "../table/session.js";
import { list, money, say, short, signed } from "../text.js";

/** @typedef {Api<"LogEntry">} Entry */
/**
 * @typedef {object} Coup
 * @property {Api<"NarratedEvent">} told
 * @property {Api<"CoupDealt">} event
 * @property {(Api<"Settled"> & {sentences: string[]})[]} settled
 * @property {boolean} endsTheShoe
 */
/** @typedef {{version: number, event: number, cardsUp: number}} Cue How far a round has been shown. */

const FIRST_CARDS = 4;
const PLACE_YOUR_BETS = say("Place your bets: choose a chip, then a spot.");

/** @param {Entry} entry */
export const isRound = (entry) => tellsOf(entry, "coup-dealt");

/** Says whether an entry put cards on the cloth, if only a burn. @param {Entry} entry */
export const laysCards = (entry) => tellsOf(entry, "coup-dealt", "shoe-opened");

/** Pairs each coup with the settlements that follow it. @param {Entry} entry */
export function coupsIn({ events }) {
  /** @type {Coup[]} */
  const coups = [];
  for (const told of events) {
    const { event, sentences } = told;
    const coup = coups.at(-1);
    if (event.kind === "coup-dealt") coups.push({ told, event, settled: [], endsTheShoe: false });
    if (event.kind === "settled") coup?.settled.push({ ...event, sentences });
    if (event.kind === "shoe-retired" && coup) coup.endsTheShoe = true;
  }
  return coups;
}

/** Lists a seat's stakes that these coups decide. @param {Coup[]} coups @param {number | null} seat */
export const decidedIn = (coups, seat) =>
  coups
    .flatMap(({ settled }) => settled)
    .filter((each) => each.seat === seat && each.settlement.result !== "standing")
    .map(({ settlement }) => settlement);

/** Adds up what each seat won or lost in a round, in cents. @param {Entry} round */
function netsIn(round) {
  /** @type {Map<number, number>} */
  const nets = new Map();
  for (const { seat, settlement } of coupsIn(round).flatMap(({ settled }) => settled))
    nets.set(seat, (nets.get(seat) ?? 0) + cents(settlement.net));
  return nets;
}

/** Finds what the last round came to, for each seat that has not been given up since. @param {Entry[]} log */
export function lastNets(log) {
  const place = log.findLastIndex(isRound);
  const nets = place < 0 ? new Map() : netsIn(log[place]);
  for (const { event } of log.slice(place + 1).flatMap(({ events }) => events))
    if (event.kind === "left") nets.delete(event.seat);
  return nets;
}

/** Writes the dealer's log, as far as any cue. @param {Entry[]} log @param {Cue | null} cue */
export function logLines(log, cue) {
  return log.flatMap((entry) => {
    const lines = [...linesOf(entry)].map((line, place) => ({
      ...line,
      key: `${entry.version}:${place}`,
    }));
    if (!cue || entry.version < cue.version) return lines;
    if (entry.version > cue.version) return [];
    return lines.filter(
      ({ event, cardsUp }) => event < cue.event || (event === cue.event && cardsUp <= cue.cardsUp),
    );
  });
}

/** @param {Entry} entry */
function* linesOf(entry) {
  const lastSettled = entry.events.findLastIndex(({ event }) => event.kind === "settled");
  for (const [place, told] of entry.events.entries()) {
    const lines =
      told.event.kind === "coup-dealt" ? [...coupLines(told)] : noticeLines(told, entry);
    if (place === lastSettled) lines.push(...totalLines(entry));
    yield* lines.map((line) => ({ ...line, event: place }));
  }
}

/** @param {string} text @param {string} kind */
const line = (text, kind, cardsUp = 0) => ({ text, kind, cardsUp });

/** @param {Api<"NarratedEvent">} told */
function* coupLines({ title, steps }) {
  yield line(title, "coup");
  let cardsUp = 0;
  for (const group of groupsOf(steps)) {
    for (const [hand, side] of SIDES.entries()) {
      const cards = group.filter((step) => step.hand === hand);
      cardsUp += cards.length;
      if (cards.length > 0) yield line(cardsInWords(SIDE_NAMES[side], cards), "unseen", cardsUp);
    }
    for (const sentence of group.flatMap((step) => step.sentences))
      yield line(sentence, "", cardsUp);
  }
}

/** Says which one or two cards a hand was dealt. @param {string} hand @param {Api<"DealtCard">[]} steps */
function cardsInWords(hand, steps) {
  const [first, second] = steps.map(({ card }) => cardName(card));
  const { total } = steps[steps.length - 1];
  if (!second) return say("{hand}: {card}, making {total}.", { hand, card: first, total });
  return say("{hand}: {first} and {second}, making {total}.", { hand, first, second, total });
}

/** Groups the cards that are dealt together: the first four, and then each third card. @template T @param {T[]} steps */
export const groupsOf = (steps) => [
  steps.slice(0, FIRST_CARDS),
  ...steps.slice(FIRST_CARDS).map((step) => [step]),
];

/** @param {Api<"NarratedEvent">} told @param {Entry} entry */
function noticeLines({ event, sentences }, { seat }) {
  const isMine = "seat" in event && event.seat === seat;
  if (event.kind === "settled") return isMine ? sentences.map((text) => line(text, "mine")) : [];
  if (event.kind === "chips-taken" && isMine) return [line(chipsTaken(event), "")];
  return isMine && event.kind === "seated" ? [] : sentences.map((text) => line(text, ""));
}

/** @param {Entry} round */
function totalLines(round) {
  const mine = decidedIn(coupsIn(round), round.seat);
  const others = [...netsIn(round)]
    .filter(([seat]) => seat !== round.seat)
    .map(([seat, net]) => {
      const blanks = { name: round.names[seat], net: signed(net) };
      return net ? say("{name} {net}", blanks) : say("{name} even", blanks);
    });
  const total = signed(sum(mine.map(({ net }) => net)));
  return [
    ...(mine.length > 1 ? [line(say("In all, {total}.", { total }), "mine")] : []),
    ...(others.length > 0 ? [line(say("{list}.", { list: list(others) }), "")] : []),
  ];
}

/** @param {Api<"ChipsTaken">} event */
const chipsTaken = ({ amount }) =>
  say("You take {amount} more chips. They do not count as winnings.", {
    amount: money(cents(amount)),
  });

/** Lists stakes in the order of the rules' bets. @param {Record<string, string>} stakes @param {Api<"RuleSheet">} rules */
export const stakesInWords = (stakes, { bets }) =>
  list(
    bets
      .filter(({ name }) => stakes[name])
      .map(({ name, title }) =>
        say("{stake} on {bet}", { stake: short(cents(stakes[name])), bet: title }),
      ),
  );

/** Says who won, and what a lone bet was paid. @param {Coup} coup @param {number | null} seat */
export function resultOf({ told, settled }, seat) {
  const paid = settled.filter((each) => each.seat === seat).flatMap((each) => each.sentences);
  return [told.steps.at(-1)?.sentences.at(-1), paid.length === 1 ? paid[0] : ""];
}

/** Finds the words that stay on the cloth between rounds, on one or two lines. @param {Entry[]} log */
export function lastWords(log) {
  for (const entry of log.toReversed()) {
    const { event, sentences } = entry.events[entry.events.length - 1];
    const coup = coupsIn(entry).at(-1);
    if (coup) {
      const [winner, paid] = resultOf(coup, entry.seat);
      return [winner, event.kind === "settled" ? paid : sentences[0]];
    }
    if (event.kind === "chips-taken" && event.seat === entry.seat) return [chipsTaken(event)];
    const burn = entry.events.find((told) => told.event.kind === "shoe-opened");
    if (burn) return [burn.sentences[0], PLACE_YOUR_BETS];
  }
  return [PLACE_YOUR_BETS];
}
