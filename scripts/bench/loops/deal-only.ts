import tychei from "seedrandom/lib/tychei.js";

/** Seeds one generator with an integer and shuffles a deck in a typed array, `deals` times. */
export default function dealOnly(deals: number, deckSize: number): Uint8Array {
  const deck = Uint8Array.from({ length: deckSize }, (_, card) => card);
  for (let seed = 0; seed < deals; seed++) {
    const random = tychei(seed);
    for (let place = deckSize - 1; place > 0; place--) {
      const other = (random() * (place + 1)) | 0;
      const card = deck[place];
      deck[place] = deck[other];
      deck[other] = card;
    }
  }
  return deck;
}
