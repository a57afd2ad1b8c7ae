// Commands that the user can paste.

/** A word that a shell passes on as it is. */
export function shellWord(word: string): string {
  if (/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '\\"')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandText(words: readonly string[]): string {
  return ["cardlab", ...words].map(shellWord).join(" ");
}

/** The program's arguments without some flags. `valued` are those that take a value. */
export function without(
  words: readonly string[],
  bare: readonly string[],
  valued: readonly string[] = [],
): string[] {
  return words.filter(
    (word, index) =>
      !bare.includes(word) && !valued.includes(word.split("=")[0]) && !valued.includes(words[index - 1]),
  );
}

/** The program's arguments, without the user name and password of any URL. */
export function typedWords(): string[] {
  return process.argv
    .slice(2)
    .map((word) =>
      word.replace(/\b([a-z]+:\/\/).*@/is, "$1").replace(/(^|=)(rediss?:\/\/[^?]*)\?.*/is, "$1$2"),
    );
}
