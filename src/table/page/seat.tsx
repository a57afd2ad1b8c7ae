// The page of one seat: the felt and its prompt, or the review of the game just finished.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../core/kit/scene.js";
import type { Controls } from "../draw/controls.js";
import { Felt } from "../draw/felt.js";
import type { SeatState } from "../protocol.js";
import { call } from "./api.js";
import { DeadEnd, Header, Notice, Problem } from "./frame.js";
import { useScreen } from "./gestures.js";
import { Invitation } from "./invitation.js";
import { useKeyboard } from "./keyboard.js";
import { Proceed, Prompt } from "./prompt.js";
import { Review } from "./review.js";
import { packSummary, Sidebar } from "./sidebar.js";
import { type KeptSeat, keepSeat } from "./storage.js";
import { StrategyCard } from "./strategy-card.js";
import { type Act, useSeat } from "./use-seat.js";

const OFFLINE = "The connection dropped, so moves do not get through. Your seat is kept: trying again…";

interface PlayProps {
  readonly state: SeatState;
  readonly scene: Scene;
  readonly act: Act;
  review(): void;
  leave(): void;
}

function Handover({ state, act }: PlayProps): JSX.Element {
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

function Play(props: PlayProps): JSX.Element {
  const { state, scene, act } = props;
  const controls: Controls = {
    legal: state.legal,
    chances: state.hint?.moves,
    play: (move) => act("move", { move }),
  };
  const summary = state.pack && packSummary(state.pack);
  useKeyboard(`${state.stage} ${state.step}`);
  return (
    <main class="play" data-stage={state.stage} data-step={state.step}>
      <div class="board">
        <Felt scene={scene} step={state.version} controls={controls}>
          {state.stage === "handover" && <Handover {...props} />}
        </Felt>
        <Prompt {...props} controls={controls} />
        {summary && <p class="panel summary">{summary}</p>}
        <p class="keys faint">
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

function subtitle({ scene, dealLabel, practice }: SeatState): string {
  return [practice && "Practice", dealLabel, scene?.chapter].filter(Boolean).join(" · ");
}

export function SeatPage({ seat: { id, token } }: { seat: KeptSeat }): JSX.Element {
  const { state, offline, lost, problem, act } = useSeat(token);
  const [wantsReview, setWantsReview] = useState(false);
  const isOver = state?.result != null;
  const reviewing = wantsReview && isOver;
  const unfinished = state !== null && lost === null && !isOver && state.stage !== "stopped";
  const label = unfinished ? `${state.title}: ${state.names.filter(Boolean).join(" and ")}` : undefined;
  useScreen(`${state?.stage} ${state?.step} ${reviewing} ${state?.friend === "left"} ${lost}`);
  useEffect(() => setWantsReview(false), [isOver]);
  useEffect(() => {
    if (state !== null || lost !== null)
      keepSeat({ id, label, ...(state?.invitation && { hosting: state.invitation }) });
  }, [label, state === null, lost]);
  useEffect(() => {
    document.title = `${state?.stage === "move" ? "Your move · " : ""}${state?.title ?? "cardlab"}`;
  }, [state]);

  const leave = (): void => {
    if (unfinished && state.scene !== null && !confirm("Leave the table? This game will not be saved."))
      return;
    // The way out does not wait for a server that may be gone.
    call("leave", { token, body: {} }).catch(() => undefined);
    keepSeat({ id, label: undefined });
    location.assign("#new");
  };

  if (lost !== null) return <DeadEnd reason={lost} />;
  return (
    <>
      <Header>
        <p class="title">
          <b>{state?.title}</b> <span class="faint">{reviewing ? "Review" : state && subtitle(state)}</span>
        </p>
        {state?.hasStrategyCard && <StrategyCard token={token} />}
        <button type="button" class="button small" onClick={leave}>
          Leave
        </button>
      </Header>
      <div class="toast">
        <Problem text={offline ? OFFLINE : problem} />
      </div>
      {state?.stage === "invite" && <Invitation state={state} />}
      {state?.stage === "stopped" && !state.scene && (
        <Notice title="The table is closed">{state.note}</Notice>
      )}
      {reviewing && <Review token={token} state={state} close={() => setWantsReview(false)} />}
      {!reviewing && state?.scene && (
        <Play state={state} scene={state.scene} act={act} review={() => setWantsReview(true)} leave={leave} />
      )}
    </>
  );
}
