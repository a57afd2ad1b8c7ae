// The page of one seat: the felt, the prompt, the score sheet and the rules.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DuelTable } from "../draw/duel.js";
import { DungeonTable } from "../draw/dungeon.js";
import { Felt } from "../draw/felt.js";
import { Segments } from "../draw/segments.js";
import { ScoreSheet } from "../draw/sheet.js";
import type { Controls } from "../draw/spot.js";
import type { Pace, SeatState } from "../protocol.js";
import type { Scene } from "../scene/types.js";
import { type KeptSeat, keepSeat } from "./api.js";
import { DeadEnd, Header, Notice, Problem } from "./frame.js";
import { Invitation } from "./invitation.js";
import { useKeyboard } from "./keyboard.js";
import { Proceed, Prompt } from "./prompt.js";
import { rulesInBrief } from "./rules.js";
import { type Act, useSeat } from "./use-seat.js";

const PACE_OPTIONS: [Pace, string][] = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["quick", "Quick"],
];

const KEYS: Record<string, string[][]> = {
  scoundrel: [
    ["1–4", "play"],
    ["Q W E R", "fists instead"],
    ["F", "flee"],
  ],
  golf4: [
    ["S", "stock"],
    ["D", "discard"],
    ["1–4", "slot"],
    ["K", "knock"],
  ],
  golf6: [
    ["S", "stock"],
    ["D", "discard"],
    ["1–6", "slot"],
  ],
  scat: [
    ["S", "stock"],
    ["D", "discard"],
    ["1–4", "card"],
    ["K", "knock or stand"],
  ],
};

interface PlayProps {
  readonly state: SeatState;
  readonly scene: Scene;
  readonly act: Act;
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

function Sidebar({ state, scene, act }: PlayProps): JSX.Element {
  return (
    <aside>
      <ScoreSheet scene={scene} names={state.names} rounds={Number(state.rules.rounds ?? 0)} />
      {state.result && state.stage !== "stopped" && <p class="panel faint saved">{state.note}</p>}
      {state.company === "bot" && (
        <section class="panel pace">
          <h2>The bot's pace</h2>
          <Segments
            label="The bot's pace"
            options={PACE_OPTIONS}
            value={state.pace}
            onChange={(pace) => act("pace", { pace })}
          />
        </section>
      )}
      <details class="panel rules" open={scene.kind !== "golf"}>
        <summary>Rules in brief</summary>
        <ul>
          {rulesInBrief(state.game, state.rules).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </aside>
  );
}

function Play(props: PlayProps): JSX.Element {
  const { state, scene, act } = props;
  const play = (move: string): unknown => act("move", { move });
  const controls: Controls | undefined =
    state.stage === "move" ? { legal: state.legal, hinted: state.hint?.move, play } : undefined;
  useKeyboard(`${state.stage} ${state.step}`);
  return (
    <main class="play" data-stage={state.stage} data-step={state.step}>
      <div class="board">
        <Felt scene={scene}>
          {scene.kind === "scoundrel" ? (
            <DungeonTable scene={scene} controls={controls} />
          ) : (
            <DuelTable scene={scene} names={state.names} controls={controls} />
          )}
          {state.stage === "handover" && <Handover {...props} />}
        </Felt>
        <Prompt {...props} controls={controls} />
        <p class="keys faint">
          {[...KEYS[state.game], ["H", "hint"]].map(([key, does]) => (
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

function subtitle({ scene, rules, dealLabel }: SeatState): string | null {
  if (scene === null || scene.kind === "scoundrel") return dealLabel;
  return `Round ${scene.round}${rules.rounds === undefined ? "" : ` of ${rules.rounds}`}`;
}

export function SeatPage({ seat }: { seat: KeptSeat }): JSX.Element {
  const { state, offline, lost, problem, act } = useSeat(seat.token);
  const unfinished = state !== null && lost === null && state.result === null && state.stage !== "stopped";
  const label = unfinished ? `${state.title}: ${state.names.join(" and ")}` : undefined;
  useEffect(() => keepSeat({ ...seat, label }), [label]);
  useEffect(() => {
    document.title = `${state?.stage === "move" ? "Your move · " : ""}${state?.title ?? "cardlab"}`;
  }, [state]);

  const leave = async (): Promise<void> => {
    if (unfinished && state.scene !== null && !confirm("Leave the table? This game will not be saved."))
      return;
    await act("leave");
    keepSeat({ ...seat, label: undefined });
    location.assign("#new");
  };

  if (lost !== null) return <DeadEnd reason={lost} />;
  return (
    <>
      <Header>
        <p class="title">
          <b>{state?.title}</b> <span class="faint">{state && subtitle(state)}</span>
        </p>
        <button type="button" class="button small" onClick={leave}>
          Leave
        </button>
      </Header>
      <div class="toast">
        <Problem text={offline ? "The connection dropped. Your seat is kept: trying again…" : problem} />
      </div>
      {state?.stage === "invite" && <Invitation state={state} />}
      {state?.stage === "stopped" && !state.scene && (
        <Notice title="The table is closed">{state.note}</Notice>
      )}
      {state?.scene && <Play state={state} scene={state.scene} act={act} />}
    </>
  );
}
