import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "shell-quote";
import { ROOT, readText } from "./cli.js";

export const MANUAL = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

export const PAGES = ["README.md", ...MANUAL];

/** The words of each command in the page's code blocks of one language, or of any. */
export function commandsOf(page: string, language = ""): string[][] {
  const blocks = readText(ROOT, page).match(/^```.*?^```/gms) ?? [];
  const code = blocks.filter((block) => block.startsWith(`\`\`\`${language}`)).join("\n");
  const lines = code.replaceAll("\\\n", " ").match(/(?<=^(npx )?cardlab )(?!--help).*/gm) ?? [];
  // A `#` inside a word starts no comment in a shell, but does for this parser.
  return lines.map((line) =>
    parse(line.replace(/(?<=\S)#/g, "\\#"))
      .map((word) => (typeof word === "object" && "pattern" in word ? word.pattern : word))
      .filter((word) => typeof word === "string"),
  );
}
