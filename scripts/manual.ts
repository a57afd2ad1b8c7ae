// `npm run manual`: writes the part of the manual that is generated.
import { packagePath } from "../src/run/package.js";
import { writeFile } from "../src/run/store/write-file.js";
import { optionsPage } from "./options-page.js";

writeFile(packagePath("docs/options.md"), optionsPage());
