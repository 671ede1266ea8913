import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bin/", "dist/", ".tools/", "**/.rote/", "bench/corpus/", "bench/traps/", "bench/record/gallery/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["internal/**/*.js", "bench/heal/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["internal/**/*.cjs", "editors/**/*.cjs", "packages/**/*.cjs", "scripts/dist/testdata/*.{cjs,mjs}", "bench/trials/**/*.{js,mjs}", "bench/wagtail/*.mjs", "bench/record/**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["bench/{trials/widgets,record/gallery}/src/*.{js,jsx}"], languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } } },
  {
    // Go joins these scripts inside one function, so they share their top-level
    // names. ESLint sees one file at a time; tsc sees all and finds undefined names.
    files: ["internal/browser/inpage/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
];
