// The game's strategy card, one tap from the table.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Passage } from "../../report/presentation.js";
import { call, useTask } from "./api.js";
import { Problem } from "./frame.js";
import { beginScreen } from "./gestures.js";

export function StrategyCard({ token }: { token: string }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [sections, setSections] = useState<readonly Passage[]>([]);
  const { busy, problem, run } = useTask();
  const open = (): void => {
    dialog.current?.showModal();
    beginScreen();
    if (sections.length === 0) void run(async () => setSections(await call<Passage[]>("card", { token })));
  };
  const close = (): void => {
    dialog.current?.close();
    beginScreen();
  };
  return (
    <>
      <button type="button" class="button small" onClick={open}>
        Strategy
      </button>
      <dialog class="panel strategy" ref={dialog} aria-label="Strategy card" aria-busy={busy}>
        <button type="button" class="button small" onClick={close}>
          Close
        </button>
        {sections.map(({ title, lines }) => (
          <section key={title}>
            <h3>{title}</h3>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </section>
        ))}
        <Problem text={problem} />
      </dialog>
    </>
  );
}
