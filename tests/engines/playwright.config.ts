import suite from "../../playwright.config";

// Playwright only runs the tests here: the browsers are the system's, and are driven by WebDriver.
export default {
  ...suite,
  testDir: ".",
  outputDir: "../../test-results/engines",
  workers: 1,
  timeout: 180_000,
  projects: [{ name: "webkit" }, { name: "firefox" }],
};
