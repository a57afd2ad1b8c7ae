import { type Checked, type Given, input, text, toggle } from "../../run/input/option.js";
import { ADAPT, ALLOW_CODE, RUN_OPTIONS } from "../../run/options.js";
import { RULES } from "../options.js";

export const OPTIONS = {
  presets: input<string | readonly string[]>(
    "<presets>",
    "a presets.json from `tune`, the folder of `tune` or `grade --pick`, or a game's name for its shipped levels",
    ["string", "object"],
  )
    .with({ repeats: "list" })
    .argument()
    .required(),
  out: text("<dir>", "folder for the module, its types, a README and examples").required(),
  rules: RULES,
  adapt: ADAPT,
  workers: RUN_OPTIONS.workers,
  force: toggle("overwrite those files"),
  allowCode: ALLOW_CODE,
};

export type ExportOptions = Given<typeof OPTIONS>;
export type ExportRequest = Checked<typeof OPTIONS>;
