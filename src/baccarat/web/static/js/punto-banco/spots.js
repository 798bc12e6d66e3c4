import { stack } from "../art/chips.js";
import { button, fill, h, set, svg } from "../dom.js";
import { cents, limits, plain, tone } from "../money.js";
import { sound } from "../sound.js";
import { money, percent, say, sayInSense, short, signed } from "../text.js";
import { showMoreBets } from "./more-bets.js";

/** @typedef {{seat: number, bet: string, stake: string}} Stake */

/** @type {Record<string, {key: string, share: number}>} */
const MAIN = {
  player: { key: "P", share: 0.37 },
  tie: { key: "T", share: 0.26 },
  banker: { key: "B", share: 0.37 },
};
/** The spots lie on two bands about a point behind the dealer, in thousandths of the table's width. */
const BANDS = { side: { inner: 908, depth: 84 }, main: { inner: 1000, depth: 134 } };
const ARC = 0.74;
const GAP = 8;
const MOST_ON_THE_ARC = 8;
/** At a table with more, one further spot leads to them all. */
const SHOWN_OF_MANY = 5;

/** Shows the betting spots on the cloth, and the chips on them. */
export class BettingSpots {
  /** @type {Map<string, Spot>} */
  #spots = new Map();
  /** The side bets on the felt. @type {Spot[]} */
  #sides;
  /** @type {Spot | null} */
  #more = null;
  #sideBand = h("div", { class: "side-bets curved" });
  /** Your own cents, by bet. @type {Map<string, number>} */
  #staked = new Map();

  /** @param {Api<"BetSheet">[]} bets @param {(bet: Api<"BetSheet">) => void} place */
  constructor(bets, place) {
    for (const bet of bets) this.#spots.set(bet.name, new Spot(bet, place));
    const main = Object.keys(MAIN).flatMap((name) => this.#spots.get(name) ?? []);
    // Each side's own bets go above that side.
    /** @param {Spot} spot */
    const leaning = ({ bet }) =>
      Number(bet.name.startsWith("banker")) - Number(bet.name.startsWith("player"));
    const rest = [...this.#spots.values()].filter((spot) => !spot.bet.main);
    const sides = [-1, 0, 1].flatMap((way) => {
      const spots = rest.filter((spot) => leaning(spot) === way);
      return way < 0 ? spots.reverse() : spots;
    });
    this.#sides = sides;
    if (sides.length > MOST_ON_THE_ARC) {
      const sheets = rest.map(({ bet }) => bet);
      const pays = say("{count} in all", { count: rest.length });
      const sheet = { ...sheets[0], name: "", title: say("More bets"), pays, rows: [], risk: null };
      this.#more = new Spot(sheet, () => showMoreBets(sheets, this.#staked, place));
      this.#sides = rest.slice(0, SHOWN_OF_MANY);
    }
    this.#layOutSides();
    layOut(
      main,
      Object.values(MAIN).map(({ share }) => share),
      BANDS.main,
    );
    this.element = h(
      "div",
      { class: "spots", role: "group", "aria-label": say("Bets") },
      h(
        "div",
        { class: "main-bets curved" },
        main.map((spot) => spot.element),
      ),
      this.#sideBand,
    );
  }

  #layOutSides() {
    const sides = this.#more ? [...this.#sides, this.#more] : this.#sides;
    const shares = sides.map(() => Math.min(0.26, 1 / sides.length));
    layOut(sides, shares, BANDS.side);
    fill(
      this.#sideBand,
      sides.map((spot) => spot.element),
    );
  }

  /** Brings your stakes onto the felt, each in the place of a bet that you have not made. */
  #bringOut() {
    const hidden = [...this.#staked.keys()]
      .flatMap((name) => this.#spots.get(name) ?? [])
      .filter((spot) => !spot.bet.main && !this.#sides.includes(spot));
    let leftOver = 0;
    for (const spot of hidden) {
      const free = this.#sides.findLastIndex(({ bet }) => !this.#staked.has(bet.name));
      if (free < 0) {
        leftOver += this.#staked.get(spot.bet.name) ?? 0;
      } else {
        this.#sides[free] = spot;
        this.#layOutSides();
      }
    }
    const rest = leftOver > 0 ? [{ seat: 0, bet: "", stake: plain(leftOver) }] : [];
    this.#more?.showStakes(rest, 0, {});
  }

  /** @param {boolean} open */
  set open(open) {
    for (const spot of [...this.#spots.values(), this.#more]) {
      if (spot) set(spot.element, { "aria-disabled": !open });
    }
  }

  /** @param {Stake[]} stakes @param {number | null} yours @param {Record<number, string>} names */
  showStakes(stakes, yours, names) {
    const own = stakes.filter(({ seat }) => seat === yours);
    this.#staked = new Map(own.map(({ bet, stake }) => [bet, cents(stake)]));
    this.#bringOut();
    for (const [name, spot] of this.#spots)
      spot.showStakes(
        stakes.filter(({ bet }) => bet === name),
        yours,
        names,
      );
  }

  /** Shows chips that have been pressed, and that the table has yet to take. @param {{bet: string, value: number}[]} chips */
  showOnTheWay(chips) {
    for (const [name, spot] of this.#spots)
      spot.showOnTheWay(
        chips.reduce((total, { bet, value }) => total + (bet === name ? value : 0), 0),
      );
  }

  /** @param {Api<"Edges">["bets"] | null} edges */
  showEdges(edges) {
    for (const [name, spot] of this.#spots) spot.showEdge(edges?.[name]);
  }

  /** Unlights the winning spots, so that new chips do not seem to have won. */
  dim() {
    for (const spot of this.#spots.values()) set(spot.element, { won: false });
  }

  /** @param {import("./rounds.js").Coup | null} coup @param {number | null} yours */
  showResults(coup, yours) {
    for (const [name, spot] of this.#spots) {
      const here = coup?.settled.filter(({ settlement }) => settlement.bet === name) ?? [];
      const won =
        name === coup?.event.coup.winner ||
        here.some(({ settlement }) => settlement.result === "win");
      spot.showResult(won, here.find(({ seat }) => seat === yours)?.settlement);
    }
  }

  /**
   * Moves losing chips to the dealer, and the rest to their owners.
   * @param {Api<"Settled">[]} settled
   * @param {number | null} yours
   * @param {import("../pace.js").Pace} pace
   * @param {Element} dealer
   * @param {Element} purse
   */
  async pay(settled, yours, pace, dealer, purse) {
    if (settled.length === 0) return;
    const iWon = settled.some(
      ({ seat, settlement }) => seat === yours && settlement.result === "win",
    );
    if (iWon && !pace.hurried) sound("win");
    await pace.wait(
      settled.some(({ settlement }) => settlement.result === "standing") ? 2400 : 900,
    );
    for (const { seat, settlement } of settled) {
      const pile = this.#spots.get(settlement.bet)?.pileOf(seat);
      if (pile?.isConnected && settlement.result !== "standing")
        pace.depart(pile, settlement.result === "lose" ? dealer : purse);
    }
    await pace.wait(450);
    this.showStakes([], yours, {});
  }
}

class Spot {
  #outline = svg("svg", { class: "outline", "aria-hidden": true });
  #piles = h("span", { class: "piles" });
  #result = h("span", { class: "result" });
  #onTheWay = h("span", { class: "on-the-way" });
  #edge = h("span", { class: "edge" });
  #shown = "";

  /** @param {Api<"BetSheet">} bet @param {(bet: Api<"BetSheet">) => void} place */
  constructor(bet, place) {
    this.bet = bet;
    const exceptions = bet.main ? bet.rows.slice(0, -1) : [];
    const odds = bet.rows.at(-1)?.pays;
    const mainPays = odds ? say("Pays {odds}", { odds }) : say("Pays nothing");
    const pays = bet.main ? mainPays : bet.pays;
    const hasATable = !bet.main && bet.rows.length > 0;
    const table = h(
      "span",
      { class: "pay-table", id: `pays-${bet.name}`, "aria-hidden": true },
      bet.rows.flatMap((row) => [h("span", {}, row.when), h("b", {}, row.pays)]),
      h("span", {}, say("Limits")),
      h("b", {}, limits(bet)),
    );
    this.element = button(
      {
        class: "spot",
        "data-bet": bet.name,
        "aria-keyshortcuts": MAIN[bet.name]?.key,
        "aria-describedby": hasATable ? table.id : null,
      },
      () => place(bet),
      this.#outline,
      h("span", { class: "name" }, bet.title),
      h("span", { class: "terms" }, h("span", { class: "odds" }, pays), this.#edge),
      exceptions
        .slice(0, 2)
        .map(({ pays, when }) =>
          h("span", { class: "exception" }, say("{pays} if {when}", { pays, when })),
        ),
      bet.risk && h("span", { class: "risk" }, bet.risk),
      this.#piles,
      this.#result,
      this.#onTheWay,
      hasATable && table,
    );
  }

  /** @param {number} middle @param {number} sweep Both in radians. @param {{inner: number, depth: number}} band */
  curve(middle, sweep, { inner, depth }) {
    const outer = inner + depth;
    /** @param {number} radius @param {number} way */
    const corner = (radius, way) => {
      const angle = sweep / 2 - GAP / 2 / radius;
      return `${way * radius * Math.sin(angle)} ${radius * Math.cos(angle) - inner}`;
    };
    const width = sweep * (inner + depth / 2) - GAP;
    const d = `M${corner(inner, -1)}A${inner} ${inner} 0 0 0 ${corner(inner, 1)}L${corner(outer, 1)}A${outer} ${outer} 0 0 1 ${corner(outer, -1)}Z`;
    fill(set(this.#outline, { viewBox: `${-width / 2} 0 ${width} ${depth}` }), svg("path", { d }));
    set(this.element, {
      style: { "--angle": `${-middle}rad`, "--inner": inner, "--depth": depth, "--width": width },
    });
  }

  /** @param {Stake[]} stakes @param {number | null} yours @param {Record<number, string>} names */
  showStakes(stakes, yours, names) {
    // Drawn again only on a change, so that a pile drops once.
    const shown = JSON.stringify([stakes, yours]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const others = stakes
      .filter(({ seat }) => seat !== yours)
      .map(({ seat, stake }) =>
        h(
          "span",
          { class: "pile", "data-seat": seat, "aria-hidden": true },
          stack(cents(stake)),
          h("i", {}, [...(names[seat] ?? "")].slice(0, 3).join("")),
        ),
      );
    const own = stakes
      .filter(({ seat }) => seat === yours)
      .map(({ seat, stake }) =>
        h(
          "span",
          { class: "pile own", "data-seat": seat },
          stack(cents(stake)),
          h("span", { class: "unseen" }, say("Your stake:"), " "),
          h("b", {}, short(cents(stake))),
        ),
      );
    fill(this.#piles, h("span", { class: "others" }, others), own);
  }

  /** @param {number} value */
  showOnTheWay(value) {
    fill(this.#onTheWay, value > 0 && `${short(value)}…`);
  }

  /** @param {number} seat */
  pileOf(seat) {
    return this.#piles.querySelector(`[data-seat="${seat}"]`);
  }

  /** @param {Api<"Edge"> | undefined} edge */
  showEdge(edge) {
    const cost = edge?.cost ?? edge?.house_edge ?? 0;
    const share = percent(Math.abs(cost), this.bet.main ? 3 : 2);
    const text = cost < 0 ? say("Your edge {share}", { share }) : say("Edge {share}", { share });
    const title = edge && say("Exactly {fraction} a coup", { fraction: edge.house_edge_exact });
    fill(set(this.#edge, { title }), edge && text);
  }

  /** @param {boolean} won @param {Api<"Settlement"> | undefined} mine */
  showResult(won, mine) {
    set(this.element, { won });
    const net = cents(mine?.net);
    const commission = cents(mine?.commission);
    set(this.#result, { class: `result ${tone(net)}` });
    fill(
      this.#result,
      mine &&
        h(
          "b",
          {},
          mine.result === "standing"
            ? sayInSense("a stake", "Stands")
            : mine.result === "push"
              ? say("Returned")
              : signed(net),
        ),
      commission > 0 &&
        h(
          "small",
          {},
          say("{win} less {commission} commission", {
            win: money(net + commission),
            commission: money(commission),
          }),
        ),
    );
  }
}

/** @param {Spot[]} spots @param {number[]} shares @param {{inner: number, depth: number}} band */
function layOut(spots, shares, band) {
  let start = -shares.reduce((total, share) => total + share, 0) / 2;
  for (const [place, spot] of spots.entries()) {
    spot.curve(ARC * (start + shares[place] / 2), ARC * shares[place], band);
    start += shares[place];
  }
}
