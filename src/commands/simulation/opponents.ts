// Who fills the other seats.
import { InputError } from "../../core/errors.js";
import { seatsOf } from "../../core/seats.js";
import { type BotInput, resolveBot, resolveYardstick } from "../../run/load/resolve-bot.js";
import type { ResolvedGame } from "../../run/load/resolve-game.js";
import { type Opponents, seatOpponents } from "../../run/plan.js";
import type { BotSpec } from "../../run/spec.js";

/** The opponents, as a result names them. */
export interface Opposition {
  /** The next player after the bot. It fills all the other seats, unless `opponents` says otherwise. */
  readonly opponent?: string;
  /** Each other seat's bot in the order of play, if they differ. */
  readonly opponents?: readonly string[];
}

/** From `--vs`: one bot for all the other seats, by default the yardstick, or one for each. Spread it into a plan. */
export async function resolveOpponents(
  vs: BotInput | readonly BotInput[] | undefined,
  { game, spec }: ResolvedGame,
  allowCode = false,
): Promise<Opponents> {
  const inputs = [vs ?? []].flat();
  const others = seatsOf(game, spec.rules) - 1;
  if (others === 0) {
    if (inputs.length === 0) return {};
    throw new InputError(`${spec.name} has one player, so there is no opponent to name with --vs.`);
  }
  if (inputs.length === 0) return { opponent: await resolveYardstick(spec) };
  if (inputs.length !== 1 && inputs.length !== others) {
    const fix = others === 1 ? "Give it once" : `Give it once for all the other seats, or ${others} times`;
    const larger = "players" in spec.rules ? `, or set --rules players=${inputs.length + 1}` : "";
    throw new InputError(
      `--vs is given ${inputs.length} times, but ${spec.name} has ${others + 1} players here. ${fix}${larger}.`,
    );
  }
  const opponents: BotSpec[] = [];
  for (const input of inputs) opponents.push(await resolveBot(input, spec, allowCode));
  return seatOpponents(opponents);
}

export function oppositionOf({ opponent, laterOpponents }: Opponents): Opposition {
  if (opponent === undefined) return {};
  const all = laterOpponents && [opponent, ...laterOpponents].map(({ label }) => label);
  return { opponent: opponent.label, ...(all && { opponents: all }) };
}
