// How long a short command keeps a person waiting, from its start to its exit.
import { execFileSync } from "node:child_process";
import { median } from "simple-statistics";
import { entryPath } from "../../../src/run/package.js";
import { type Row, rounded, times } from "../row.js";
import { inScratchFolder } from "../works.js";

const REPEATS = 9;
/** Reading extra certificates slows every start of Node, which would flatter the ratio. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function millisecondsOf(words: readonly string[], cwd: string): number {
  const started = performance.now();
  execFileSync(process.execPath, words, { cwd, env: ENVIRONMENT, stdio: "ignore" });
  return performance.now() - started;
}

function startUpRow(name: string, what: string, command: string, atMost: number): Row {
  const words = [entryPath("cli"), ...command.split(" ")];
  return {
    name: `start-up-${name}`,
    measure: ({ repeats = REPEATS }) =>
      inScratchFolder(async (cwd) => {
        const pairs = Array.from({ length: repeats }, () => [
          millisecondsOf(words, cwd),
          millisecondsOf(["-e", "0"], cwd),
        ]);
        const ratios = pairs.map(([ours, bare]) => ours / bare);
        const [ours, bare] = [0, 1].map((side) => rounded(median(pairs.map((pair) => pair[side]))));
        const range = [Math.min(...ratios), Math.max(...ratios)] as const;
        const detail = `${ours} ms against ${bare} ms`;
        return [
          {
            what: `${what}, against \`node -e 0\``,
            value: median(ratios),
            range,
            format: times,
            atMost,
            detail,
          },
        ];
      }),
  };
}

export const rows: Row[] = [
  startUpRow("advise", "advise of one position", "advise scoundrel --position room=KS+9C+7D+4H,health=20", 5),
  startUpRow("bench", "bench of ten games, with its files", "bench scoundrel greedy --games 10", 10),
];
