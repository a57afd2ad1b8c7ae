import { type Given, text, toggle } from "../../run/input/option.js";
import { ADAPT, ALLOW_CODE } from "../../run/options.js";
import { RULES } from "../declaration/options.js";

export const OPTIONS = {
  presets: text(
    "<presets>",
    "a presets.json from `tune`, the folder of `tune` or `grade --pick`, or a game's name for its shipped levels",
  )
    .argument()
    .required(),
  out: text("<dir>", "folder for the module, its types, a README and examples").required(),
  rules: RULES,
  adapt: ADAPT,
  force: toggle("overwrite those files"),
  allowCode: ALLOW_CODE,
};

export type ExportOptions = Given<typeof OPTIONS>;
