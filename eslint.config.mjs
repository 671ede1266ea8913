import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bin/", "dist/", ".tools/", "**/.rote/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["internal/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    // Go joins these scripts inside one function, so they share their top-level
    // names. ESLint sees one file at a time; tsc sees all and finds undefined names.
    files: ["internal/browser/inpage/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-redeclare": ["error", { builtinGlobals: false }],
    },
  },
];
