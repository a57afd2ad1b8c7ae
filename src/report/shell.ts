// Commands that the user can paste.

/** A word that a shell passes on as it is. */
export function shellWord(word: string): string {
  if (/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '\\"')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

export function plainCommand(words: readonly string[]): string {
  return ["cardlab", ...words].map(shellWord).join(" ");
}

/** npx and a package's scripts put cardlab on the path only while they run it, so their user needs npx again. */
export function commandText(words: readonly string[]): string {
  const isLocal =
    /^["']?cardlab\b/.test(process.env.npm_lifecycle_script ?? "") ||
    /node_modules.\.bin/.test(process.argv[1] ?? "");
  return `${isLocal ? "npx " : ""}${plainCommand(words)}`;
}

/** The program's arguments without some flags. `valued` are those that take a value. */
function without(
  words: readonly string[],
  bare: readonly string[],
  valued: readonly string[] = [],
): string[] {
  const isValue = (index: number): boolean =>
    valued.includes(words[index - 1]) && !words[index].startsWith("--");
  return words.filter(
    (word, index) => !bare.includes(word) && !valued.includes(word.split("=")[0]) && !isValue(index),
  );
}

/** Text in which no URL has a password. */
export function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/\/[^\s:@/]*):.*@/gi, "$1@").replace(/(rediss?:\/\/)@/gi, "$1");
}

/** The command that makes a run again, wherever it is run. */
export function commandLine(typed: readonly string[]): string {
  return plainCommand(without(typed, ["--force", "--resume", "--json"], ["--out", "--queue"]));
}

export function resumeCommand(typed: readonly string[], out: string): string {
  return commandText([...without(typed, ["--force", "--resume"], ["--out"]), "--out", out, "--resume"]);
}
