// The types of an exported Scoundrel module. They import nothing, since they are copied into its declarations.

/** A game so far, as the player saw it. */
export interface GameSoFar {
  /** Every card that has come from the deck, in order. A fled card is listed again when it comes back. */
  readonly seen: readonly string[];
  /** Such as "flee", "9S" and "9Sw". */
  readonly moves: readonly string[];
}
