// The review after a game: the chance of winning move by move, and a way to play any position again.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../core/game.js";
import { Player, type ShownCards, Viewer } from "../draw/replay.js";
import type { SeatState, Ticket } from "../protocol.js";
import type { Frame, Replay } from "../scene/replay.js";
import { ANALYSIS_MS, call, useAnswer, useTask } from "./api.js";
import { Problem } from "./frame.js";
import { type KeptSeat, keepSeat, seatAddress } from "./storage.js";

interface ReviewProps {
  readonly kept: KeptSeat;
  readonly seat: Seat;
}

function PlayAgain({ kept, seat, movesPlayed }: ReviewProps & { readonly movesPlayed: number }): JSX.Element {
  const { problem, run } = useTask();
  const open = async (): Promise<void> => {
    const ticket = await call<Ticket>("practice", {
      token: kept.token,
      body: { seat, movesPlayed },
      patienceMs: ANALYSIS_MS,
    });
    keepSeat({ ...ticket, parent: kept.parent ?? kept.id });
    location.assign(seatAddress(ticket));
  };
  return (
    <>
      <button type="button" class="button primary" onClick={() => run(open)}>
        Play from here
      </button>
      <Problem text={problem} />
    </>
  );
}

function SeatReview({ kept, seat, ...cards }: ReviewProps & ShownCards): JSX.Element {
  const { answer, problem } = useAnswer<Replay>(
    "review",
    { seat },
    { token: kept.token, patienceMs: ANALYSIS_MS },
  );
  if (problem !== null) return <Problem text={problem} />;
  if (answer === undefined) return <p role="status">Working out the chances…</p>;
  const [costliest] = answer.frames
    .filter(({ choice }) => choice)
    .sort((a, b) => (b.choice?.cost ?? 0) - (a.choice?.cost ?? 0));
  const action = ({ movesPlayed }: Frame): JSX.Element => <PlayAgain {...{ kept, seat, movesPlayed }} />;
  return <Player replay={answer} opensAt={costliest?.movesPlayed} action={action} {...cards} />;
}

export function Review({ kept, state }: { kept: KeptSeat; state: SeatState }): JSX.Element {
  const [seat, setSeat] = useState(state.seat);
  const { ownSeats, names } = state;
  const toolbar = (
    <>
      <button type="button" class="button" onClick={() => location.assign(seatAddress(kept))}>
        ← Table
      </button>
      {ownSeats.length > 1 && (
        <select
          class="field"
          aria-label="Player"
          value={seat}
          onChange={(event) => setSeat(Number(event.currentTarget.value))}
        >
          {ownSeats.map((each) => (
            <option key={each} value={each}>
              {names[each]}
            </option>
          ))}
        </select>
      )}
    </>
  );
  return (
    <main class="review">
      <Viewer toolbar={toolbar} takesKeys>
        {(cards) => <SeatReview key={seat} {...{ kept, seat }} {...cards} />}
      </Viewer>
    </main>
  );
}
