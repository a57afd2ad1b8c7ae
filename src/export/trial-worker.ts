// The inside of the thread in which a module is tried.
import { Buffer } from "node:buffer";

const urlOf = (code: string): string => `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;

export const calls = {
  async attempt({ module, usage }: { module: string; usage: string }): Promise<string | undefined> {
    for (const name of ["process", "Buffer", "global", "setImmediate"])
      Reflect.deleteProperty(globalThis, name);
    try {
      await import(urlOf(usage.replace("./ai.mjs", urlOf(module))));
      return undefined;
    } catch (error) {
      const cause = String(error).replace(/data:text\/javascript;base64,[\w+/=]*/g, "ai.mjs");
      return `threw ${cause.replace(/\s+/g, " ").replace(/\.$/, "").slice(0, 300)}`;
    }
  },
};
