// The first page: choose a game, the company and the rules.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../core/errors.js";
import { CardFace } from "../draw/card.js";
import { Segments } from "../draw/segments.js";
import { LIMITS } from "../limits.js";
import type { Company, GameOffer, TableRequest, Ticket, Welcome } from "../protocol.js";
import { call, keepName, keepSeat, keptName, keptSeats, seatAddress } from "./api.js";
import { ChoiceField, HouseRules, NameField, TextField } from "./fields.js";
import { Header, Problem } from "./frame.js";

const EMBLEMS: Record<string, string[]> = {
  scoundrel: ["7H", "9D", "KS"],
  golf4: ["??", "KD", "XX"],
  golf6: ["??", "5C", "5H"],
  scat: ["TH", "QH", "AH"],
};

type Mode = "bot" | "device" | "invite" | "shuffled" | "seed" | "deal" | "pack";

function modesOf(game: GameOffer, packSize: number): [Mode, string][] {
  if (game.seats === 2) {
    return [
      ["bot", "A bot"],
      ["device", "A friend here"],
      ["invite", "A friend by link"],
    ];
  }
  const pack: [Mode, string][] = packSize > 0 ? [["pack", "From the pack"]] : [];
  return [...pack, ["shuffled", "Shuffled"], ["seed", "From a seed"], ["deal", "My own deal"]];
}

/** Each mode asks for at most one thing more, its `detail`. */
function companyOf(mode: Mode, detail: string): Company {
  if (mode === "bot") return { kind: "bot", bot: detail };
  if (mode === "device") return { kind: "device", name: detail };
  if (mode === "invite") return { kind: "invite" };
  if (mode === "pack") return { kind: "alone", packDeal: Number(detail) };
  return mode === "shuffled" ? { kind: "alone" } : { kind: "alone", [mode]: detail };
}

interface DetailProps {
  readonly mode: Mode;
  readonly game: GameOffer;
  readonly packSize: number;
  readonly value: string;
  onChange(value: string): void;
}

function Detail({ mode, game, packSize, ...field }: DetailProps): JSX.Element | null {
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
          help="From the top down: the whole deck, or a few for a puzzle."
          placeholder="7D 9S 9C 8S 2H"
          required
        />
      );
    case "pack":
      return <TextField {...field} label={`Deal number, of ${packSize}`} min={1} max={packSize} required />;
    default:
      return null;
  }
}

function TableForm({ game, packSize }: { game: GameOffer; packSize: number }): JSX.Element {
  const modes = modesOf(game, packSize);
  const [mode, setMode] = useState(modes[0][0]);
  const [name, setName] = useState(keptName);
  const [details, setDetails] = useState<Partial<Record<Mode, string>>>({
    bot: game.bots[0]?.name,
    pack: "1",
  });
  const [rules, setRules] = useState(
    Object.fromEntries(game.switches.map(({ key, value }) => [key, String(value)])),
  );
  const [problem, setProblem] = useState<string | null>(null);
  const detail = details[mode] ?? "";

  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    const body: TableRequest = { game: game.name, rules, name, company: companyOf(mode, detail) };
    try {
      const ticket = await call<Ticket>("tables", { body });
      keepName(name);
      keepSeat(ticket);
      location.assign(seatAddress(ticket));
    } catch (error) {
      setProblem(messageOf(error));
    }
  };

  const question = game.seats === 2 ? "Play against" : "The dungeon";
  return (
    <form class="panel" onSubmit={open}>
      <h2>{question}</h2>
      <Segments label={question} options={modes} value={mode} onChange={setMode} />
      <div class="fields two">
        <NameField label="Your name" placeholder="Player" value={name} onChange={setName} />
        <Detail
          {...{ mode, game, packSize }}
          value={detail}
          onChange={(value) => setDetails({ ...details, [mode]: value })}
        />
      </div>
      <HouseRules
        switches={game.switches}
        values={rules}
        onChange={(key, value) => setRules({ ...rules, [key]: value })}
      />
      <Problem text={problem} />
      <button type="submit" class="button primary">
        {mode === "invite" ? "Make the link" : "Deal"}
      </button>
    </form>
  );
}

export function Lobby({ menu }: { menu: Welcome }): JSX.Element {
  const [chosen, setChosen] = useState(menu.preselected);
  const game = menu.games.find(({ name }) => name === chosen) as GameOffer;
  const unfinished = keptSeats().filter(({ label, server }) => label !== undefined && server === menu.server);
  return (
    <>
      <Header>
        <span class="faint">Playtest table</span>
      </Header>
      <main class="lobby">
        <h1>What will you play?</h1>
        <fieldset class="games" aria-label="Game">
          {menu.games.map(({ name, title, about }) => (
            <label key={name} class="panel">
              <input
                class="cover"
                type="radio"
                name="game"
                aria-label={title}
                checked={name === chosen}
                onChange={() => setChosen(name)}
              />
              <span class="fan">
                {EMBLEMS[name].map((face) => (
                  <CardFace key={face} face={face} />
                ))}
              </span>
              <b>{title}</b>
              <small>{about}</small>
            </label>
          ))}
        </fieldset>
        <TableForm key={game.name} game={game} packSize={menu.packSize} />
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
