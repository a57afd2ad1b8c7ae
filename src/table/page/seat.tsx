// The page of one seat: the felt and its prompt, or the review of the game just finished.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { listed } from "../../core/wording.js";
import { Felt } from "../draw/felt.js";
import type { SeatState } from "../protocol.js";
import { Button, DeadEnd, Header, Notice, Problem } from "./frame.js";
import { useScreen } from "./gestures.js";
import { Invitation } from "./invitation.js";
import { useKeyboard } from "./keyboard.js";
import { friendsLine, Proceed, Prompt, type PromptProps } from "./prompt.js";
import { Review } from "./review.js";
import { type KeptSeat, keepSeat, keptSeats, leaveSeat, seatAddress } from "./seats.js";
import { packSummary, Sidebar } from "./sidebar.js";
import { StrategyCard } from "./strategy-card.js";
import { useSeat } from "./use-seat.js";

const OFFLINE = "The connection dropped, so moves do not get through. Your seat is kept: trying again…";

function Handover({ state, act }: PromptProps): JSX.Element {
  return (
    <div class="handover">
      <div class="panel">
        <p class="faint">Pass the device to</p>
        <h2>
          <bdi>{state.names[state.seat]}</bdi>
        </h2>
        <Proceed act={act}>I have it</Proceed>
      </div>
    </div>
  );
}

function Play(props: PromptProps): JSX.Element {
  const { state, scene, controls } = props;
  const summary = state.pack && packSummary(state.pack);
  useKeyboard(`${state.stage} ${state.step}`);
  return (
    <main class="play" data-stage={state.stage} data-step={state.step}>
      <div class="board stack">
        <Felt scene={scene} step={state.version} controls={controls}>
          {state.stage === "handover" && <Handover {...props} />}
        </Felt>
        <Prompt {...props} />
        {summary && <p class="panel summary">{summary}</p>}
        <p class="keys faint actions">
          {[...state.keys, ["H", "hint"]].map(([key, does]) => (
            <span key={key}>
              <kbd>{key}</kbd> {does}
            </span>
          ))}
        </p>
      </div>
      <Sidebar {...props} />
    </main>
  );
}

function subtitle({ scene, pack, practice, result }: SeatState): string {
  const deal = pack && `Deal ${pack.place} of ${pack.size}`;
  return [practice && "Practice", deal, result === null ? scene?.chapter : "Finished"]
    .filter(Boolean)
    .join(" · ");
}

/** What the lobby lists it as. */
function labelOf(state: SeatState): string | undefined {
  if (state.stage === "stopped") return undefined;
  return `${state.title}: ${listed(state.names.filter(Boolean))} · ${subtitle(state) || "Unfinished"}`;
}

/** What friends do at a finished game, for a player who is reviewing it or practising. */
function FriendsNews({ seat, state }: { seat: KeptSeat; state: SeatState | null }): JSX.Element | null {
  const hasBegun = state?.result === null && state.stage !== "stopped";
  const line = hasBegun ? "The next match has begun." : state && friendsLine(state);
  if (!line) return null;
  return (
    <p class="friends elsewhere" role="status">
      {line} <a href={seatAddress(seat)}>Go to the table</a>
    </p>
  );
}

function ParentNews({ seat }: { seat: KeptSeat }): JSX.Element {
  return <FriendsNews seat={seat} state={useSeat(seat.token).state} />;
}

export function SeatPage({ seat, wantsReview }: { seat: KeptSeat; wantsReview: boolean }): JSX.Element {
  const { id, token } = seat;
  const { state, offline, lost, problem, act } = useSeat(token);
  const parent = keptSeats().find((kept) => kept.id === seat.parent);
  const isOver = state?.result != null;
  const reviewing = wantsReview && isOver;
  const label = state === null || lost !== null ? undefined : labelOf(state);
  useScreen(`${state?.stage} ${state?.step} ${reviewing} ${state?.gone.length} ${lost}`);
  useEffect(() => {
    if (wantsReview && state !== null && !isOver) location.replace(seatAddress(seat));
  }, [wantsReview, state === null, isOver]);
  useEffect(() => {
    if (state !== null || lost !== null)
      keepSeat({ id, label, ...(state?.invitation && { hosting: state.invitation }) });
  }, [label, state === null, lost]);
  useEffect(() => {
    document.title = `${state?.stage === "move" ? "Your move · " : ""}${state?.title ?? "cardlab"}`;
  }, [state?.stage, state?.title, wantsReview]);

  const leave = (): void => {
    const endsGame = label !== undefined && state?.scene && !isOver && !state.watching && !state.practice;
    if (endsGame && !confirm("Leave the table? This game will not be saved.")) return;
    void leaveSeat(seat);
    location.assign(parent === undefined ? "#new" : seatAddress(parent));
  };
  const review = (): void => location.assign(`${seatAddress(seat)}&review`);
  const play = (move: string) => act("move", { move });
  const controls = { legal: state?.legal ?? [], chances: state?.hint?.moves, play };

  if (lost !== null) return <DeadEnd reason={lost} />;
  return (
    <>
      <Header title={state?.title} subtitle={reviewing ? "Review" : state ? subtitle(state) : ""}>
        {state?.hasStrategyCard && <StrategyCard token={token} />}
        <Button look="small" onClick={leave}>
          Leave
        </Button>
      </Header>
      <div class="toast">
        <Problem text={offline ? OFFLINE : problem} />
      </div>
      {state?.stage === "invite" && <Invitation {...state} />}
      {state?.stage === "stopped" && !state.scene && (
        <Notice title="The table is closed">{state.note}</Notice>
      )}
      {parent && <ParentNews seat={parent} />}
      {reviewing && <FriendsNews seat={seat} state={state} />}
      {reviewing && <Review kept={seat} state={state} />}
      {!reviewing && state?.scene && (
        <Play scene={state.scene} {...{ state, controls, act, review, leave }} />
      )}
    </>
  );
}
