// Both ends of an invitation: the link that the host sends, and the form that the friend meets.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../core/wording.js";
import { Copyable } from "../draw/prose.js";
import type { SeatState, Ticket } from "../protocol.js";
import { call, useTask } from "./api.js";
import { NameField } from "./fields.js";
import { Button, Header, Notice, Problem } from "./frame.js";
import { useScreen } from "./gestures.js";
import { goToSeat, keptSeats, seatAddress, tokenFor } from "./seats.js";
import { useKept } from "./storage.js";

export function Invitation({ names, invitation, sharedOrigin }: SeatState): JSX.Element {
  const free = names.filter((name) => name === "").length;
  return (
    <Notice title={free === 1 ? "Invite your friend" : "Invite your friends"}>
      <p>
        Send them this link. It seats {free === 1 ? "one person" : `${free} people`}, and the game starts when
        they arrive.
      </p>
      {names.length > 2 && <p>At the table: {listed(names.filter(Boolean))}.</p>}
      <Copyable text={`${sharedOrigin ?? location.origin}/#invite=${invitation}`} />
      {sharedOrigin === null && (
        <p class="faint">
          The server listens on this machine only. For a friend on another, start it with{" "}
          <code>npx cardlab play --host 0.0.0.0</code>.
        </p>
      )}
    </Notice>
  );
}

export function Join({ invitation }: { invitation: string }): JSX.Element {
  const [name, setName] = useKept("player", "");
  const [host, setHost] = useState(() => keptSeats().find(({ hosting }) => hosting === invitation));
  const { problem, run } = useTask(async () => {
    const ticket = await call<Ticket>("join", { body: { invitation, name, token: tokenFor(invitation) } });
    goToSeat({ ...ticket, invitation }, "replace");
  });
  useScreen(String(host?.id));
  return (
    <>
      <Header />
      {host ? (
        <Notice title="This is your own invitation">
          <p>Send the link to your friend. If you take their seat, they cannot.</p>
          <a class="button primary" href={seatAddress(host)}>
            Back to your table
          </a>
          <Button onClick={() => setHost(undefined)}>Play that seat too</Button>
        </Notice>
      ) : (
        <Notice title="A friend has dealt you in">
          <form class="stack" onSubmit={run}>
            <NameField label="Your name" placeholder="Friend" value={name} onChange={setName} />
            <Problem text={problem} />
            <Button look="primary">Take your seat</Button>
          </form>
        </Notice>
      )}
    </>
  );
}
