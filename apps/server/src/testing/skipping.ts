/** Says that a suite cannot run here, or fails if every suite is required. */
export function reportSkipped(suite: string, remedy: string): void {
  if (process.env.REQUIRE_ALL_SUITES === '1') throw new Error(`The ${suite} cannot run. ${remedy}`);
  console.warn(`\nSkipped the ${suite}. ${remedy}\n`);
}
