import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist/", "target/", "test-results/", "playwright-report/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // Tests and benchmarks run in Node and hand functions to the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // Old browsers need a name for what is caught.
    files: ["assets/language.js"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["assets/**/sw.js"],
    languageOptions: { globals: globals.serviceworker },
  },
);
