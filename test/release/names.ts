// How names are read from what cardlab builds and prints. The release's lists were made with the same functions.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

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

/** Calls every route of a table's server as the page does. Gives each one's status, and its fields or its type. */
export async function visitRoutes(url: string): Promise<string[]> {
  const seen = new Set<string>();
  const call = async (path: string, token = "", body?: object) => {
    const method = body === undefined ? "GET" : "POST";
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const response = await fetch(new URL(path, url), { method, headers, body: JSON.stringify(body) });
    const type = response.headers.get("content-type")?.split(";")[0];
    const text = await response.text();
    const reply = type === "application/json" ? JSON.parse(text) : {};
    seen.add(`${method} ${path} ${response.status} ${type}`);
    for (const field of Object.keys(reply)) seen.add(`${method} ${path} .${field}`);
    return reply;
  };
  const open = (game: string, company: object) =>
    call("/api/tables", "", { game, rules: {}, name: "North", company });
  for (const path of ["/", "/table.js", "/table.css", "/api/menu"]) await call(path);

  const { token } = await open("scoundrel", { kind: "alone", seed: "release" });
  const { step } = await call("/api/seat", token);
  const hinted = await call("/api/hint", token, { step });
  await call("/api/move", token, { step: hinted.step, move: hinted.legal[0] });
  await call("/api/pace", token, { pace: hinted.pace });
  await call("/api/leave", token, {});

  const host = await open("scat", { kind: "invite" });
  const { invitation } = await call("/api/seat", host.token);
  await call("/api/join", "", { invitation, name: "South" });

  const shared = await open("scat", { kind: "device", name: "South" });
  await call("/api/proceed", shared.token, { step: (await call("/api/seat", shared.token)).step });
  return [...seen].sort();
}
