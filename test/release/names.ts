// How names are read from what cardlab builds and prints. The release's lists were made with the same functions.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The values and types that a file of declarations exports. */
export function exportsOf(file: string): string[] {
  const text = readFileSync(file, "utf8");
  const listed = [...text.matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(
    ([, list]) => list.match(/\w+(?=\s*(,|$))/g) ?? [],
  );
  const declared = [
    ...text.matchAll(/^export (?:declare )?(?:abstract )?(?:interface|type|const|function|class) (\w+)/gm),
  ].map(([, name]) => name);
  const starred = [...text.matchAll(/export (?:type )?\* from "(\..*)\.js"/g)].flatMap(([, path]) =>
    exportsOf(join(dirname(file), `${path}.d.ts`)),
  );
  return [...new Set([...listed, ...declared, ...starred])].sort();
}

/** The path of every field, inner or not, so that a null may later become an object. */
export function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null || typeof value !== "object") return [];
  const paths = Array.isArray(value)
    ? value.flatMap((item) => fieldsOf(item, `${path}[]`))
    : Object.entries(value).flatMap(([key, inner]) => [
        `${path}.${key}`,
        ...fieldsOf(inner, `${path}.${key}`),
      ]);
  return [...new Set(paths)].sort();
}
