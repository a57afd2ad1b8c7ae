import { pathToFileURL } from "node:url";
import { packagePath } from "../package.js";

const text = JSON.stringify;
const CARDLAB = /(from |import ?\(?|__require\()"cardlab(\/bot)?"/g;
/** An `import()` of a name that is worked out as it runs. Strings and methods are matched only to be passed over. */
const COMPUTED_IMPORT =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|^ *import\(.*\) \{$|(?<![\w$.#])(import)\((?!"[^"]*"[,)])/gm;

export function entryOf(isBot: boolean): string {
  return packagePath("dist/src", isBot ? "bot-entry.js" : "index.js");
}

/** The bundle's code as a module that can run. Lines keep their numbers. */
export function link(path: string, code: string): string {
  const opening =
    `import { surroundingsOf as __surroundingsOf } from ${text(pathToFileURL(packagePath("dist/src/run/load/surroundings.js")))}; ` +
    `const { meta: __meta, require, placeOf: __placeOf, importNamed: __import } = __surroundingsOf(${text(path)}); ` +
    "Object.assign(import.meta, __meta);";
  const body = code
    .replace(/^#!/, "//")
    .replace(CARDLAB, (_, lead: string, bot) => {
      const entry = entryOf(bot !== undefined);
      return lead + text(lead.startsWith("__require") ? entry : pathToFileURL(entry));
    })
    .replace(COMPUTED_IMPORT, (found, keyword) => (keyword === undefined ? found : "__import("));
  return opening + body;
}
