// The first page: choose a game, the company and the rules.
import type { JSX } from "preact";
import { MOST_SEATS } from "../../core/seats.js";
import { CardFace } from "../draw/card.js";
import { Segments } from "../draw/pickers.js";
import type { GameOffer, Lineup, Menu, Ticket } from "../protocol.js";
import { call, useAnswer, useTask } from "./api.js";
import { Company, companyOf, type SeatChoice } from "./company.js";
import { type DealChoice, DealFields, dealOf } from "./deal-fields.js";
import { HouseRules, NameField, type RulesProps, useRules } from "./fields.js";
import { Button, Header, Problem } from "./frame.js";
import { goToSeat, keptSeats, seatAddress } from "./seats.js";
import { useKept } from "./storage.js";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });

/** The switch `players` is the one that most people look for, so it stands outside the house rules too. */
function Players({ game, rules, onChange }: RulesProps): JSX.Element | null {
  const { min, max } = game.switches.find(({ key }) => key === "players") ?? {};
  if (min === undefined || max === undefined || max > MOST_SEATS) return null;
  const counts = Array.from({ length: max - min + 1 }, (_, more) => String(min + more));
  return (
    <div class="labelled">
      <span>Players</span>
      <Segments
        label="Number of players"
        options={counts.map((count) => [count, count])}
        value={rules.players}
        onChange={(players) => onChange({ ...rules, players })}
      />
    </div>
  );
}

function TableForm({ game }: { game: GameOffer }): JSX.Element {
  // Another pack or another first bot on the command line starts afresh.
  const [seats, setSeats] = useKept<SeatChoice[]>(`company.${game.name}.${game.bots[0]?.name}`, []);
  const [deal, setDeal] = useKept<DealChoice>(`deal.${game.name}.${game.packSize}`, {});
  const [name, setName] = useKept("player", "");
  const [rules, setRules] = useRules(game);
  const isAlone = game.seats === 1;
  const lineup = useAnswer<Lineup>("lineup", isAlone ? undefined : { game: game.name, rules }).answer ?? game;
  const company = companyOf(seats, lineup);
  const { busy, problem, run } = useTask(async () => {
    const body = { game: game.name, rules, name, company, deal: isAlone ? dealOf(deal, game) : undefined };
    goToSeat(await call<Ticket>("tables", { body }));
  });

  return (
    <form class="panel stack" onSubmit={run}>
      <div class="fields two">
        <NameField label="Your name" placeholder="Player" value={name} onChange={setName} />
        <Players game={game} rules={rules} onChange={setRules} />
      </div>
      {isAlone && <DealFields game={game} choice={deal} onChange={setDeal} />}
      <Company choices={seats} lineup={lineup} onChange={setSeats} />
      <HouseRules game={game} rules={rules} problem={problem} onChange={setRules} />
      <Problem text={problem} />
      <div class="actions">
        <Button look="primary" busy={busy}>
          {company.some(({ kind }) => kind === "invite") ? "Make the link" : "Deal"}
        </Button>
        {game.hasPositions && (
          <a class="button" href={`#position=${encodeURIComponent(game.name)}`}>
            Set up a position
          </a>
        )}
      </div>
    </form>
  );
}

export function Lobby({ menu }: { menu: Menu }): JSX.Element {
  const [chosen, setChosen] = useKept(`game.${menu.preselected}`, menu.preselected);
  const game = menu.games.find(({ name }) => name === chosen) ?? menu.games[0];
  const recent = keptSeats().filter(({ label, server }) => label !== undefined && server === menu.server);
  return (
    <>
      <Header subtitle="Playtest table" />
      <main class="lobby stack">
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
        {recent.length > 0 && (
          <section class="panel stack">
            <h2>Recent games</h2>
            {recent.map((seat) => (
              <p key={seat.id}>
                <a href={seatAddress(seat)}>{seat.label}</a>{" "}
                <span class="faint">{seat.opened && `opened ${WHEN.format(seat.opened)}`}</span>
              </p>
            ))}
          </section>
        )}
      </main>
    </>
  );
}
