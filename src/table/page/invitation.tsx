// Both ends of an invitation: the link that the host sends, and the form that the friend meets.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listed } from "../../core/wording.js";
import type { SeatState, Ticket } from "../protocol.js";
import { call, useTask } from "./api.js";
import { NameField } from "./fields.js";
import { Header, Notice, Problem } from "./frame.js";
import { useScreen } from "./gestures.js";
import { keepName, keepSeat, keptName, keptSeats, seatAddress, tokenFor } from "./storage.js";

export function Invitation({ state }: { state: SeatState }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const link = `${state.sharedOrigin ?? location.origin}/#invite=${state.invitation}`;
  const free = state.awaited.length;
  const copy = (): void => {
    field.current?.select();
    // The newer clipboard interface is missing on a plain http address.
    setCopied(document.execCommand("copy"));
  };
  return (
    <Notice title={free === 1 ? "Invite your friend" : "Invite your friends"}>
      <p>
        Send them this link. It seats {free === 1 ? "one person" : `${free} people`}, and the game starts when
        they arrive.
      </p>
      {state.names.length > 2 && <p>At the table: {listed(state.names.filter(Boolean))}.</p>}
      <div class="copy">
        <input class="field" ref={field} aria-label="Invitation link" readOnly value={link} />
        <button type="button" class="button primary" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      {state.sharedOrigin === null && (
        <p class="faint">
          The server listens on this machine only. For a friend on another, start it with{" "}
          <code>npx cardlab play --host 0.0.0.0</code>.
        </p>
      )}
    </Notice>
  );
}

function OwnInvitation({ host, accept }: { host: Ticket; accept(): void }): JSX.Element {
  return (
    <Notice title="This is your own invitation">
      <p>Send the link to your friend. If you take their seat, they cannot.</p>
      <a class="button primary" href={seatAddress(host)}>
        Back to your table
      </a>
      <button type="button" class="button" onClick={accept}>
        Play that seat too
      </button>
    </Notice>
  );
}

export function Join({ invitation }: { invitation: string }): JSX.Element {
  const [name, setName] = useState(keptName);
  const [host, setHost] = useState(() => keptSeats().find(({ hosting }) => hosting === invitation));
  const { problem, run } = useTask();
  useScreen(String(host?.id));
  const join = (event: Event): void => {
    event.preventDefault();
    void run(async () => {
      const ticket = await call<Ticket>("join", { body: { invitation, name, token: tokenFor(invitation) } });
      keepName(name);
      keepSeat({ ...ticket, invitation });
      location.replace(seatAddress(ticket));
    });
  };
  return (
    <>
      <Header />
      {host && <OwnInvitation host={host} accept={() => setHost(undefined)} />}
      {!host && (
        <Notice title="A friend has dealt you in">
          <form onSubmit={join}>
            <NameField label="Your name" placeholder="Friend" value={name} onChange={setName} />
            <Problem text={problem} />
            <button type="submit" class="button primary">
              Take your seat
            </button>
          </form>
        </Notice>
      )}
    </>
  );
}
