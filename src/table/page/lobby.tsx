// The first page: choose a game, the company and the rules.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CardFace } from "../draw/card.js";
import { Segments } from "../draw/segments.js";
import { LIMITS } from "../limits.js";
import type { Company, GameOffer, TableRequest, Ticket, Welcome } from "../protocol.js";
import { call, useTask } from "./api.js";
import { ChoiceField, HouseRules, NameField, TextField, TickField, useRules } from "./fields.js";
import { Header, Problem } from "./frame.js";
import { keepName, keepSeat, keptName, keptSeats, seatAddress, useKept } from "./storage.js";

type Mode = "bot" | "device" | "invite" | "shuffled" | "seed" | "deal" | "pack";

function modesOf(game: GameOffer): [Mode, string][] {
  if (game.seats === 2) {
    return [
      ["bot", "A bot"],
      ["device", "A friend here"],
      ["invite", "A friend by link"],
    ];
  }
  const pack: [Mode, string][] = game.packSize > 0 ? [["pack", "From the pack"]] : [];
  return [...pack, ["shuffled", "Shuffled"], ["seed", "From a seed"], ["deal", "My own deal"]];
}

/** Each mode asks for at most one thing more, its `detail`. */
function companyOf(mode: Mode, detail: string, puzzle: boolean): Company {
  if (mode === "bot") return { kind: "bot", bot: detail };
  if (mode === "device") return { kind: "device", name: detail };
  if (mode === "invite") return { kind: "invite" };
  if (mode === "pack") return { kind: "alone", packDeal: Number(detail) };
  if (mode === "deal") return { kind: "alone", deal: detail, whole: !puzzle };
  return mode === "seed" ? { kind: "alone", seed: detail } : { kind: "alone" };
}

interface DetailProps {
  readonly mode: Mode;
  readonly game: GameOffer;
  readonly value: string;
  onChange(value: string): void;
}

function Detail({ mode, game, ...field }: DetailProps): JSX.Element | null {
  switch (mode) {
    case "bot": {
      const help = game.bots.find(({ name }) => name === field.value)?.about;
      return (
        <ChoiceField
          {...field}
          label="Bot or level"
          help={help}
          options={game.bots.map(({ name }) => name)}
        />
      );
    }
    case "device":
      return <NameField {...field} label="Your friend's name" placeholder="Friend" />;
    case "seed":
      return (
        <TextField
          {...field}
          label="Seed"
          help="Any text. A seed always gives the same deals."
          maxLength={LIMITS.seedLength}
          required
        />
      );
    case "deal":
      return (
        <TextField
          {...field}
          label="Cards"
          help="The whole deck, from the top down."
          placeholder="7D 9S 9C 8S 2H"
          required
        />
      );
    case "pack":
      return (
        <TextField
          {...field}
          label={`Deal number, of ${game.packSize}`}
          min={1}
          max={game.packSize}
          required
        />
      );
    default:
      return null;
  }
}

/** What was last chosen for a game, but for its rules. */
interface Choices {
  readonly mode?: Mode;
  readonly details: Partial<Record<Mode, string>>;
  readonly puzzle: boolean;
}

function TableForm({ game }: { game: GameOffer }): JSX.Element {
  const modes = modesOf(game);
  const bots = game.bots.map((bot) => bot.name);
  // Another pack or another first bot on the command line starts afresh.
  const [choices, setChoices] = useKept<Choices>(`choices.${game.name}.${game.packSize}.${bots[0]}`, {
    details: { pack: "1" },
    puzzle: false,
  });
  const [name, setName] = useState(keptName);
  const [rules, setRules] = useRules(game);
  const { problem, run } = useTask();
  const { mode = modes[0][0], details, puzzle } = choices;
  const typed = details[mode] ?? "";
  const detail = mode === "bot" && !bots.includes(typed) ? bots[0] : typed;

  const open = (event: Event): void => {
    event.preventDefault();
    const body: TableRequest = { game: game.name, rules, name, company: companyOf(mode, detail, puzzle) };
    void run(async () => {
      const ticket = await call<Ticket>("tables", { body });
      keepName(name);
      keepSeat(ticket);
      location.assign(seatAddress(ticket));
    });
  };

  const question = game.seats === 2 ? "Play against" : "The deal";
  return (
    <form class="panel" onSubmit={open}>
      <h2>{question}</h2>
      <Segments
        label={question}
        options={modes}
        value={mode}
        onChange={(chosen) => setChoices({ ...choices, mode: chosen })}
      />
      <div class="fields two">
        <NameField label="Your name" placeholder="Player" value={name} onChange={setName} />
        <Detail
          {...{ mode, game }}
          value={detail}
          onChange={(value) => setChoices({ ...choices, details: { ...details, [mode]: value } })}
        />
      </div>
      {mode === "deal" && (
        <TickField
          label="A puzzle: only these cards, not the whole deck"
          value={puzzle}
          onChange={(ticked) => setChoices({ ...choices, puzzle: ticked })}
        />
      )}
      <HouseRules switches={game.switches} values={rules} problem={problem} onChange={setRules} />
      <Problem text={problem} />
      <div class="actions">
        <button type="submit" class="button primary">
          {mode === "invite" ? "Make the link" : "Deal"}
        </button>
        {game.hasPositions && (
          <a class="button" href={`#position=${encodeURIComponent(game.name)}`}>
            Set up a position
          </a>
        )}
      </div>
    </form>
  );
}

export function Lobby({ menu }: { menu: Welcome }): JSX.Element {
  const [chosen, setChosen] = useKept(`game.${menu.preselected}`, menu.preselected);
  const game = menu.games.find(({ name }) => name === chosen) ?? menu.games[0];
  const unfinished = keptSeats().filter(({ label, server }) => label !== undefined && server === menu.server);
  return (
    <>
      <Header>
        <span class="faint">Playtest table</span>
      </Header>
      <main class="lobby">
        <h1>What will you play?</h1>
        <fieldset class="games" aria-label="Game">
          {menu.games.map(({ name, title, about, emblem }) => (
            <label key={name} class="panel">
              <input
                class="cover"
                type="radio"
                name="game"
                aria-label={title}
                checked={name === game.name}
                onChange={() => setChosen(name)}
              />
              <span class="fan">
                {emblem.map((face, place) => (
                  <CardFace key={place} face={face} />
                ))}
              </span>
              <b>{title}</b>
              <small>{about}</small>
            </label>
          ))}
        </fieldset>
        <TableForm key={game.name} game={game} />
        {unfinished.length > 0 && (
          <section class="panel unfinished">
            <h2>Unfinished games</h2>
            {unfinished.map((seat) => (
              <a key={seat.id} href={seatAddress(seat)}>
                {seat.label}
              </a>
            ))}
          </section>
        )}
      </main>
    </>
  );
}
