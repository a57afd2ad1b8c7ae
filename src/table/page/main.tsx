// The playtest page. What follows the # in its address chooses the lobby, an invitation or a seat.
import { type JSX, render } from "preact";
import { messageOf } from "../../core/errors.js";
import type { Welcome } from "../protocol.js";
import { call, keptSeats } from "./api.js";
import { DeadEnd } from "./frame.js";
import { Join } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { SeatPage } from "./seat.js";

function pageFor(menu: Welcome): JSX.Element {
  const address = new URLSearchParams(location.hash.slice(1));
  const [id, invitation] = [address.get("seat"), address.get("invite")];
  const seat = keptSeats().find((kept) => kept.id === id || kept.invitation === invitation);
  if (seat !== undefined) return <SeatPage key={seat.id} seat={seat} />;
  if (invitation !== null) return <Join invitation={invitation} />;
  if (id !== null)
    return (
      <DeadEnd reason="This seat belongs to another browser. To join a friend, use their invitation link." />
    );
  return <Lobby menu={menu} />;
}

function show(page: JSX.Element): void {
  document.title = "cardlab";
  render(page, document.body);
  scrollTo(0, 0);
}

call<Welcome>("menu").then(
  (menu) => {
    show(pageFor(menu));
    addEventListener("hashchange", () => show(pageFor(menu)));
  },
  (error) => show(<DeadEnd reason={messageOf(error)} />),
);
