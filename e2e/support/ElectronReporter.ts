import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Says how many tests ran in which Electron, and fails the run if they had to and did not. */
export default class ElectronReporter implements Reporter {
  private readonly versions = new Set<string | undefined>();
  private ran = 0;
  private skipped = 0;

  onTestEnd(test: TestCase, { annotations, status }: TestResult) {
    const launched = annotations.find(({ type }) => type === 'electron');
    if (launched) this.versions.add(launched.description);
    if (launched) this.ran++;
    if (status === 'skipped' && test.tags.includes('@electron')) this.skipped++;
  }

  async onEnd() {
    console.log(this.ran ? `${this.ran} tests ran in Electron ${[...this.versions]}.` : 'No test ran in Electron.');
    if (process.env.MOYUN_REQUIRE_ELECTRON && (this.skipped || !this.ran)) return { status: 'failed' as const };
  }

  printsToStdio() {
    return false;
  }
}
