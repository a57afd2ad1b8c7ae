import { counted } from "../input/numbers.js";
import { type Presence, presenceSchema, readMessage } from "./messages.js";

/** A worker whose beat has stood still for this long is taken to be gone. */
const SILENCE_MILLISECONDS = 5000;

/** The workers that a coordinator has heard from lately. */
export class Roster {
  private readonly heard = new Map<string, { beat: number; time: number }>();
  private live: Presence[] = [];

  /** Takes in the run's hash of workers. */
  update(said: Readonly<Record<string, string>>): void {
    const now = performance.now();
    this.live = Object.entries(said).flatMap(([id, text]) => {
      const presence = readMessage(presenceSchema, text);
      if (presence === undefined) return [];
      const known = this.heard.get(id);
      const last = known?.beat === presence.beat ? known : { beat: presence.beat, time: now };
      this.heard.set(id, last);
      return now - last.time < SILENCE_MILLISECONDS ? [presence] : [];
    });
  }

  get serving(): Presence[] {
    return this.live.filter(({ refusal }) => refusal === undefined);
  }

  get threads(): number {
    return this.serving.reduce((total, { threads }) => total + threads, 0);
  }

  get refusals(): string[] {
    return this.live.flatMap(({ name, refusal }) =>
      refusal === undefined ? [] : [`worker ${name} refuses the run: ${refusal}`],
    );
  }

  get status(): string {
    const { length } = this.serving;
    return length === 0 ? "no workers" : `${counted(length, "worker")}, ${counted(this.threads, "thread")}`;
  }
}
