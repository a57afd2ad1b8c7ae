// Games and bots as plain data, which can go to another thread or machine, or into a file.
import type { SettingValues } from "../core/settings.js";

/** A user's file with all that it imports. */
export type Bundle = {
  readonly code: string;
  readonly sourceMap: string;
};

export type FileSource = {
  readonly kind: "file";
  readonly path: string;
  readonly hash: string;
  /** Never stored, so a spec that was read from a file cannot run code. */
  readonly bundle?: Bundle;
};

export type ProgramSource = {
  readonly kind: "program";
  readonly command: string;
  /** Of the files that the command names. */
  readonly hash: string;
  /** Where the program runs. Never stored, so a spec that was read from a file cannot start a program. */
  readonly folder?: string;
};

/** An object that was given to the library. It exists in that thread alone. */
export type ObjectSource = {
  readonly kind: "object";
  /** Of the text of its functions. */
  readonly hash: string;
  /** Never stored. */
  readonly handle?: number;
};

export type Source = { readonly kind: "bundled" } | FileSource | ProgramSource | ObjectSource;

export type GameSpec = {
  readonly name: string;
  /** Every switch. */
  readonly rules: SettingValues;
  readonly source: Source;
};

export type WeightsSpec = {
  /** The name of shipped weights, or the absolute path of a file. */
  readonly name: string;
  readonly hash: string;
  /** The file in base 64, for weights that the run has made, which other machines lack. Never stored. */
  readonly bytes?: string;
};

export type BotSpec = {
  /** What results call the bot: the text that the user gave. */
  readonly label: string;
  readonly name: string;
  readonly version: number;
  /** Every parameter. */
  readonly params: SettingValues;
  readonly source: Source;
  readonly weights?: WeightsSpec;
  /** The bot that an `anyBot` parameter names. It has no policy of its own. */
  readonly policy?: BotSpec;
};

/** A spec as it is written to a file: it names code, and cannot run it. */
export function storable<Spec extends GameSpec | BotSpec>(given: Spec): Spec {
  const { policy, weights } = given as Partial<BotSpec>;
  const spec = {
    ...given,
    ...(policy && { policy: storable(policy) }),
    ...(weights && { weights: { name: weights.name, hash: weights.hash } }),
  };
  const { source } = spec;
  switch (source.kind) {
    case "file":
      return { ...spec, source: { kind: "file", path: source.path, hash: source.hash } };
    case "program":
      return { ...spec, source: { kind: "program", command: source.command, hash: source.hash } };
    case "object":
      return { ...spec, source: { kind: "object", hash: source.hash } };
    default:
      return spec;
  }
}

/** The spec, and then its policy if it has one. */
export function withPolicy<Spec extends GameSpec | BotSpec>(spec: Spec): (Spec | BotSpec)[] {
  return "policy" in spec && spec.policy ? [spec, spec.policy] : [spec];
}

export function isUsersCode(spec: GameSpec | BotSpec): boolean {
  return withPolicy(spec).some(({ source }) => source.kind !== "bundled");
}

/** Names the code of a spec, wherever its file lies. */
export function codeHash({ source }: GameSpec | BotSpec): string {
  return source.kind === "bundled" ? "bundled" : source.hash;
}

/** Equal for two specs that play alike. */
export function botKey(bot: BotSpec): string {
  const own = JSON.stringify([bot.name, bot.version, bot.params, codeHash(bot), bot.weights?.hash]);
  return bot.policy === undefined ? own : own + botKey(bot.policy);
}

export function gameKey(game: GameSpec): string {
  return JSON.stringify([game.name, game.rules, codeHash(game)]);
}

/** Names a spec among what a thread has loaded. Objects with one text differ in what they close over, and files and programs by where they are. */
export function loadKey(spec: GameSpec | BotSpec): string {
  const { path, folder, handle } = spec.source as Partial<Record<"path" | "folder" | "handle", unknown>>;
  return `${"rules" in spec ? gameKey(spec) : botKey(spec)} ${path ?? folder ?? handle}`;
}
