import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "shell-quote";
import { describe, expect, test } from "vitest";
import { optionsPage } from "../scripts/options-page.js";
import { buildProgram } from "../src/cli/program.js";
import { ROOT, readText } from "./support/cli.js";

const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

function anchorsOf(path: string): string[] {
  const headings = readText(path).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each(["README.md", ...MANUAL])("%s", (page) => {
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
    const code = (text.match(/^```.*?^```/gms) ?? []).join("\n");
    const lines = code.replaceAll("\\\n", " ").match(/(?<=^(npx )?cardlab )(?!--help).*/gm) ?? [];
    const refused = lines.filter((line) => {
      const program = buildProgram();
      for (const command of program.commands) command.action(() => undefined);
      // A `#` inside a word starts no comment in a shell, but does for this parser.
      const words = parse(line.replace(/(?<=\S)#/g, "\\#")).filter((word) => typeof word === "string");
      try {
        return !program.parse(words, { from: "user" });
      } catch {
        return true;
      }
    });
    expect(refused).toEqual([]);
  });
});

test("the README lists every page of the manual", () => {
  expect(MANUAL.filter((page) => !readText(ROOT, "README.md").includes(`(${page})`))).toEqual([]);
});

test("the page of options is what `npm run manual` makes from the declarations", () => {
  expect(readText(ROOT, "docs/options.md")).toBe(optionsPage());
});
