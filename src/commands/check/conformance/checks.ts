import { REDEAL_FIX } from "../../../core/positions/possible-deals.js";

/** What the suite checks, and what to do when it fails. */
export const FIXES = {
  "nothing throws":
    "Every method of the game and its state must work under any switches that the game declares. Mend it, or narrow the switch's range.",
  "cards are conserved":
    "`allCards` must list each card of `deck` once, wherever it is: hands, piles, and a card just drawn. Look for a move or a shuffle that loses or doubles one.",
  "games end": "Set `over` when the game is decided, and add a turn limit if players can stall for ever.",
  "moves are listed":
    "Until `over`, `seat` must name a seat and `legalMoves` must list at least one move. Each needs its own number from 0 to 255 and its own name from `formatMove`. `legalList` and `isLegal`, if given, must agree with it.",
  "a listed move plays": "Make `play` accept the move, or leave it out of `legalMoves`.",
  "results make sense":
    "`score` must be a whole number and `outcome` one of LOSS, DRAW and WIN. With several seats, one wins or several draw, and the rest lose.",
  "a seed repeats":
    "Take all chance from the seed, through `Random` or `Pile` and never `Math.random`, and reset every field in `start`.",
  "copies play alike":
    "`copyFrom` must copy every field that changes in play, and the contents of arrays rather than the arrays themselves.",
  "views hide cards":
    "Put in a view only what its seat can see, and give each seat its own view object. `redeal` must leave alone what the seat has seen.",
  "events hide cards":
    "Log a card that only its holder sees with `showOnly`, not `show`. `redeal` must leave alone a card that the seat has been shown.",
  "hidden cards are redealt":
    "`redeal` must shuffle the cards that the seat has not seen, and `allCards` must list cards place by place, unsorted. Until then leaks cannot be found.",
  "redeals fit the play": REDEAL_FIX,
} as const;

export type CheckName = keyof typeof FIXES;

export class Breach extends Error {
  override name = "Breach";
  constructor(
    readonly check: CheckName,
    problem: string,
  ) {
    super(problem);
  }
}
