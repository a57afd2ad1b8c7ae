// The game's strategy card, one tap from the table.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Passage } from "../../report/presentation.js";
import { Passages } from "../draw/prose.js";
import { useAnswer } from "./api.js";
import { Button, Problem } from "./frame.js";
import { beginScreen } from "./gestures.js";

export function StrategyCard({ token }: { token: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isWanted, setWanted] = useState(false);
  const { answer = [], problem } = useAnswer<Passage[]>("card", isWanted ? {} : undefined, token);
  const turn = (action: "showModal" | "close") => (): void => {
    dialog.current?.[action]();
    beginScreen();
    setWanted(true);
  };
  return (
    <>
      <Button look="small" onClick={turn("showModal")}>
        Strategy
      </Button>
      <dialog class="panel strategy" ref={dialog} aria-label="Strategy card">
        <Button look="small" onClick={turn("close")}>
          Close
        </Button>
        <Passages passages={answer} />
        <Problem text={problem} />
      </dialog>
    </>
  );
}
