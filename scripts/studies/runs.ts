// A study's runs. Each has a folder of its own, so a study that was stopped goes on where it was.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { InputError } from "../../src/core/errors.js";
import type { Chart } from "../../src/report/presentation.js";
import { renderSvg } from "../../src/report/render.js";
import { Interrupted } from "../../src/run/batch.js";
import type { RunOptions } from "../../src/run/options.js";
import { packagePath } from "../../src/run/package.js";

export const SEED = "study";

export class Runs {
  /** What goes beside the study's page, by name. */
  readonly files = new Map<string, string | Uint8Array>();

  constructor(
    private readonly study: string,
    private readonly options: Pick<RunOptions, "workers" | "signal">,
    private readonly scale = 1,
  ) {}

  /** A sample's size, at the study's scale. */
  size(usual: number, fewest = 2): number {
    return Math.max(fewest, Math.round(usual * this.scale));
  }

  /** Continues the run called `name`, or makes it again if its bot or settings have changed. */
  async keep<Result extends { partial: boolean }>(
    name: string,
    make: (options: RunOptions) => Promise<Result>,
  ): Promise<Result> {
    console.error(name);
    const options = { ...this.options, seed: SEED, out: this.folder(name) };
    const result = await make({ ...options, resume: true }).catch((error) => {
      if (error instanceof InputError) return make({ ...options, force: true });
      throw error;
    });
    if (result.partial) throw new Interrupted();
    return result;
  }

  rows(name: string, file: string): Record<string, string>[] {
    return parse(readFileSync(join(this.folder(name), file)), { columns: true });
  }

  // Each of these two puts a file beside the page, and returns its name there.

  copy(name: string, file: string): string {
    return this.publish(`${name}-${file}`, readFileSync(join(this.folder(name), file)));
  }

  async draw({ name, spec }: Chart): Promise<string> {
    return this.publish(`${name}.svg`, await renderSvg(spec));
  }

  private publish(file: string, content: string | Uint8Array): string {
    this.files.set(file, content);
    return file;
  }

  private folder(name: string): string {
    return packagePath("reports", "runs", `${this.study}-study`, name.replace(/[^\w-]+/g, "-"));
  }
}
