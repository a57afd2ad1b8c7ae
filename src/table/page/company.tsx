// The lobby's choice of who takes each other seat.
import type { JSX } from "preact";
import { Segments } from "../draw/pickers.js";
import type { Lineup } from "../protocol.js";
import type { Companion } from "../setup.js";
import { ChoiceField, NameField } from "./fields.js";

/** What was last chosen for a seat. It keeps the bot and the name while another kind is tried. */
export interface SeatChoice {
  readonly kind?: Companion["kind"];
  readonly bot?: string;
  readonly name?: string;
}

const KINDS = [
  ["bot", "A bot"],
  ["device", "A friend here"],
  ["invite", "A friend by link"],
] as const;

/** A seat that has not been touched is filled as the first is. */
export function companyOf(choices: readonly SeatChoice[], { seats, bots }: Lineup): Companion[] {
  return Array.from({ length: seats - 1 }, (_, place) => {
    const { kind = "bot", bot, name = "" }: SeatChoice = { ...choices[0], name: "", ...choices[place] };
    if (kind === "bot") return { kind, bot: (bots.find((each) => each.name === bot) ?? bots[0]).name };
    return kind === "device" ? { kind, name } : { kind };
  });
}

interface CompanyProps {
  readonly choices: readonly SeatChoice[];
  readonly lineup: Lineup;
  onChange(choices: SeatChoice[]): void;
}

export function Company({ choices, lineup, onChange }: CompanyProps): JSX.Element[] {
  const company = companyOf(choices, lineup);
  const change = (place: number, changes: SeatChoice): void =>
    onChange(company.map((_, each) => ({ ...choices[each], ...(each === place && changes) })));
  return company.map((companion, place) => (
    <fieldset key={place} class="companion">
      <legend>{company.length === 1 ? "Play against" : `Player ${place + 2}`}</legend>
      <Segments
        label="Who"
        options={KINDS}
        value={companion.kind}
        onChange={(kind) => change(place, { kind })}
      />
      {companion.kind === "bot" && (
        <ChoiceField
          label="Bot or level"
          help={lineup.bots.find(({ name }) => name === companion.bot)?.about}
          options={lineup.bots.map(({ name }) => name)}
          value={companion.bot}
          onChange={(bot) => change(place, { bot })}
        />
      )}
      {companion.kind === "device" && (
        <NameField
          label="Your friend's name"
          placeholder="Friend"
          value={companion.name}
          onChange={(name) => change(place, { name })}
        />
      )}
    </fieldset>
  ));
}
