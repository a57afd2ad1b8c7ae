// The playtest page. What follows the # in its address chooses the lobby, a position, an invitation or a seat.
import { type JSX, render } from "preact";
import { messageOf } from "../../core/errors.js";
import type { Menu } from "../protocol.js";
import { call, RETRY_MS } from "./api.js";
import { DeadEnd, Header, Notice } from "./frame.js";
import { beginScreen, guardGestures } from "./gestures.js";
import { Join } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { PositionPage } from "./position.js";
import { SeatPage } from "./seat.js";
import { keptSeats, leaveSeat } from "./seats.js";

function pageFor(menu: Menu): JSX.Element {
  const address = new URLSearchParams(location.hash.slice(1));
  const [id, invitation] = [address.get("seat"), address.get("invite")];
  const seat = keptSeats().find((kept) => kept.id === id || kept.invitation === invitation);
  if (seat !== undefined) return <SeatPage key={seat.id} seat={seat} wantsReview={address.has("review")} />;
  if (invitation !== null) return <Join key={invitation} invitation={invitation} />;
  if (id !== null)
    return (
      <DeadEnd reason="This seat belongs to another browser. To join a friend, use their invitation link." />
    );
  const game = menu.games.find(({ name }) => name === address.get("position"));
  return game === undefined ? <Lobby menu={menu} /> : <PositionPage key={game.name} game={game} />;
}

function show(page: JSX.Element): void {
  document.title = "cardlab";
  render(page, document.body);
  beginScreen();
  scrollTo(0, 0);
}

async function start(): Promise<void> {
  try {
    const menu = await call<Menu>("menu");
    for (const seat of keptSeats()) if (seat.leaving && seat.server === menu.server) void leaveSeat(seat);
    show(pageFor(menu));
    addEventListener("hashchange", () => show(pageFor(menu)));
  } catch (error) {
    show(
      <>
        <Header />
        <Notice title="No table here yet">{messageOf(error)} Trying again…</Notice>
      </>,
    );
    setTimeout(start, RETRY_MS);
  }
}

guardGestures();
void start();
