import { text, toggle } from "../../run/input/option.js";

export const PAGE_OPTIONS = {
  out: text("<path>", "a folder or an .html file").usually("the folder given, or the current one"),
  force: toggle("replace a file that is not an earlier report"),
};

export const DIRS = text("<dir>", "folders of runs or playtest records, or folders that hold such folders")
  .list()
  .argument()
  .required();
