// The lobby's choice of deal, for a game of one player.
import type { JSX } from "preact";
import { Segments } from "../draw/pickers.js";
import { LIMITS } from "../limits.js";
import type { GameOffer } from "../protocol.js";
import type { Order } from "../setup.js";
import { TextField, TickField } from "./fields.js";

type Mode = "pack" | "shuffled" | "seed" | "cards";

/** What was last chosen. Each mode keeps what was typed for it. */
export type DealChoice = Partial<Record<Mode, string>> & { readonly mode?: Mode; readonly puzzle?: boolean };

const MODES = [
  ["pack", "From the pack"],
  ["shuffled", "Shuffled"],
  ["seed", "From a seed"],
  ["cards", "My own deal"],
] as const;

function filledIn(choice: DealChoice, { packSize }: GameOffer): Required<DealChoice> {
  const mode = packSize > 0 ? "pack" : "shuffled";
  return { mode, pack: "1", shuffled: "", seed: "", cards: "", puzzle: false, ...choice };
}

export function dealOf(choice: DealChoice, game: GameOffer): Order["deal"] {
  const { mode, pack, seed, cards, puzzle } = filledIn(choice, game);
  if (mode === "pack") return { packDeal: Number(pack) };
  return mode === "seed" ? { seed } : mode === "cards" ? { cards, whole: !puzzle } : {};
}

interface DealProps {
  readonly game: GameOffer;
  readonly choice: DealChoice;
  onChange(choice: DealChoice): void;
}

export function DealFields({ game, choice, onChange }: DealProps): JSX.Element {
  const { mode, puzzle, ...typed } = filledIn(choice, game);
  const field = {
    pack: { label: `Deal number, of ${game.packSize}`, min: 1, max: game.packSize },
    shuffled: undefined,
    seed: {
      label: "Seed",
      help: "Any text. A seed always gives the same deals.",
      maxLength: LIMITS.seedLength,
    },
    cards: { label: "Cards", help: "The whole deck, from the top down.", placeholder: "7D 9S 9C 8S 2H" },
  }[mode];
  return (
    <>
      <fieldset class="companion">
        <legend>The deal</legend>
        <Segments
          label="The deal"
          options={MODES.filter(([each]) => each !== "pack" || game.packSize > 0)}
          value={mode}
          onChange={(chosen) => onChange({ ...choice, mode: chosen })}
        />
        {/* Each mode needs an input of its own: one that loses its `maxLength` is left with a limit of 0. */}
        {field && (
          <TextField
            key={mode}
            {...field}
            required
            value={typed[mode]}
            onChange={(text) => onChange({ ...choice, [mode]: text })}
          />
        )}
      </fieldset>
      {mode === "cards" && (
        <TickField
          label="A puzzle: only these cards, not the whole deck"
          value={puzzle}
          onChange={(ticked) => onChange({ ...choice, puzzle: ticked })}
        />
      )}
    </>
  );
}
