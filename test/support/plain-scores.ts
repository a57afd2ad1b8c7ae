// Slow scorers on card names, written from the rules and sharing nothing with the engine's.

const RANKS = "23456789TJQKA";
const NEIGHBOURS = {
  4: [
    [1, 2],
    [0, 3],
    [0, 3],
    [1, 2],
  ],
  6: [[3], [4], [5], [0], [1], [2]],
};

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A layout's score times the size of the deck. "??" is an unknown card. */
export function plainGolfWorth(cards: string[], rules): number {
  const named = {
    X: rules.jokerValue,
    K: rules.kingValue,
    Q: rules.courtValue,
    J: rules.courtValue,
    A: 1,
    T: 10,
  };
  const points = (card) => named[card[0]] ?? Number(card[0]);
  const size = 52 + rules.jokers;
  const deckTotal = 4 * sum([...RANKS].map(points)) + rules.jokers * rules.jokerValue;
  const worth = (card) => (card === "??" ? deckTotal : points(card) * size);
  const canPair = (card) => card !== "??" && !(card === "XX" && rules.jokerPair === "keep");
  const alike = (a, b) =>
    canPair(a) && canPair(b) && (rules.pairBy === "value" ? points(a) === points(b) : a[0] === b[0]);

  const total = sum(
    cards.map((card, slot) =>
      NEIGHBOURS[cards.length][slot].some((next) => alike(card, cards[next])) ? 0 : worth(card),
    ),
  );
  if (cards.length === 6) return total;
  const numberLike = (card) => cards.filter((other) => alike(card, other)).length;
  if (numberLike(cards[0]) === 4) return -6 * size;
  const ofThree = cards.find((card) => numberLike(card) === 3);
  return ofThree !== undefined && rules.triple === "pair" ? total + worth(ofThree) : total;
}

export function plainScatPoints(card: string): number {
  return card[0] === "A" ? 11 : Math.min(10, RANKS.indexOf(card[0]) + 2);
}

export function plainScatValue(cards: string[], trips: number | "none" = 30): number {
  if (trips !== "none" && cards.every((card) => card[0] === cards[0][0])) return trips;
  return Math.max(
    ...[..."CDHS"].map((suit) => sum(cards.filter((card) => card[1] === suit).map(plainScatPoints))),
  );
}
