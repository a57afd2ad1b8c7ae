import { type Given, text, toggle } from "../../run/input/option.js";
import { ALLOW_CODE } from "../../run/options.js";

export const OPTIONS = {
  presets: text(
    "<presets>",
    "a presets.json from `tune`, its folder, or a game's name for its shipped levels",
  )
    .argument()
    .required(),
  out: text("<dir>", "folder for the module, its types, a README and an example").required(),
  force: toggle("overwrite those files"),
  allowCode: ALLOW_CODE,
};

export type ExportOptions = Given<typeof OPTIONS>;
