import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { optionsPage } from "../scripts/options-page.js";
import { buildProgram } from "../src/cli/program.js";
import { GAMES } from "../src/games/index.js";
import { ROOT, readText } from "./support/cli.js";
import { commandsOf, MANUAL, PAGES } from "./support/manual.js";

const REPORTS = ["reports/checks.md", "reports/scoundrel/README.md", "reports/duels/README.md"];

function anchorsOf(path: string): string[] {
  const headings = readText(path).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each([...PAGES, ...REPORTS])("%s", (page) => {
  const text = readText(ROOT, page);

  test("links to pages and headings that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const path = file === "" ? join(ROOT, page) : join(ROOT, dirname(page), file);
      return !existsSync(path) || (anchor !== "" && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test("gives commands that the command line takes", () => {
    const refused = commandsOf(page).filter((words) => {
      const program = buildProgram();
      for (const command of program.commands) command.action(() => undefined);
      try {
        return !program.parse(words, { from: "user" });
      } catch {
        return true;
      }
    });
    expect(refused).toEqual([]);
  });
});

test("the page of rules has every switch", () => {
  const switches = GAMES.flatMap((game) => Object.keys(game.switches));
  expect(switches.filter((name) => !readText(ROOT, "docs/rules.md").includes(`\`${name}\``))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(MANUAL.filter((page) => !readText(ROOT, "README.md").includes(`(${page})`))).toEqual([]);
});

test("the page of options is what `npm run manual` makes from the declarations", () => {
  expect(readText(ROOT, "docs/options.md")).toBe(optionsPage());
});
