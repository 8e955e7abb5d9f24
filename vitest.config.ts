import { defineConfig } from "vitest/config";
import { sourcePlugins } from "./tooling/vite-plugins";

/** It replaces a module, which only works on modules of its own. */
const MOCKING = "app/domain/campaigns/starting-texts.test.ts";

export default defineConfig({
  plugins: sourcePlugins(),
  test: {
    css: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "all",
          include: ["{app,db,tooling}/**/*.test.{ts,tsx}", "tests/http/**/*.test.ts"],
          exclude: [MOCKING],
          // Loading the domain takes longer than most files' tests. What it remembers is kept for each database.
          isolate: false,
        },
      },
      { extends: true, test: { name: "mocking", include: [MOCKING] } },
    ],
  },
});
