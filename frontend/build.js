// Bundles src/ and three.js into the one script that every page carries.
import { copyFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";

const out = "../src/gnathion/report/static";
const licence = "node_modules/three/LICENSE";

await build({
  entryPoints: ["src/main.js"],
  outfile: `${out}/report.js`,
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  // A report is a copy of three.js, so the licence travels in each.
  banner: { js: `/* Built from frontend/src. Includes three.js:\n\n${readFileSync(licence, "utf8")}*/` },
});
copyFileSync(licence, `${out}/LICENSE-three.txt`);
