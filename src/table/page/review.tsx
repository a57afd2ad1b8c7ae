// The review after a game: the chance of winning move by move, and a way to play any position again.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../core/game.js";
import { Select } from "../draw/pickers.js";
import { Player, type ShownCards, Viewer } from "../draw/replay.js";
import type { SeatState, Ticket } from "../protocol.js";
import type { Frame, Replay } from "../scene/replay.js";
import { call, useAnswer, useTask } from "./api.js";
import { Button, Problem } from "./frame.js";
import { goToSeat, type KeptSeat, seatAddress } from "./seats.js";

interface ReviewProps {
  readonly kept: KeptSeat;
  readonly seat: Seat;
}

function PlayAgain({ kept, seat, movesPlayed }: ReviewProps & { readonly movesPlayed: number }): JSX.Element {
  const { problem, run } = useTask(async () => {
    const ticket = await call<Ticket>("practice", { token: kept.token, body: { seat, movesPlayed } });
    goToSeat({ ...ticket, parent: kept.parent ?? kept.id });
  });
  return (
    <>
      <Button look="primary" onClick={run}>
        Play from here
      </Button>
      <Problem text={problem} />
    </>
  );
}

function SeatReview({ kept, seat, ...cards }: ReviewProps & ShownCards): JSX.Element {
  const { answer, problem } = useAnswer<Replay>("review", { seat }, kept.token);
  if (problem !== null) return <Problem text={problem} />;
  if (answer === undefined) return <p role="status">Working out the chances…</p>;
  const [costliest] = answer.frames.toSorted((a, b) => (b.choice?.cost ?? -1) - (a.choice?.cost ?? -1));
  const action = ({ movesPlayed }: Frame): JSX.Element => <PlayAgain {...{ kept, seat, movesPlayed }} />;
  return <Player replay={answer} opensAt={costliest.movesPlayed} action={action} {...cards} />;
}

export function Review({ kept, state }: { kept: KeptSeat; state: SeatState }): JSX.Element {
  const [seat, setSeat] = useState(state.seat);
  const players = state.ownSeats.map((each) => [each, state.names[each]] as const);
  const toolbar = (
    <>
      <a class="button" href={seatAddress(kept)}>
        ← Table
      </a>
      {players.length > 1 && <Select label="Player" options={players} value={seat} onChange={setSeat} />}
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
