import { text, toggle } from "../../run/input/option.js";

export const PAGE_OPTIONS = {
  out: text("<path>", "a folder or an .html file").usually("the folder given, or the current one"),
  force: toggle("replace a file that is not an earlier report"),
  rules: text("<k=v,...>", "the switches for logs that do not set them").with({ repeats: "joined" }),
};

export const DIRS = text(
  "<dir>",
  "files of logs, folders of runs, playtest records or logs, or folders that hold such folders",
)
  .list()
  .argument()
  .required();
