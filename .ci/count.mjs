// Prints the slowest files and the counts of the test run.
// A failed step, or a test file that did not load, counts as one failure.
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';

const failedSteps = process.argv.slice(2);
const files = existsSync('out/tests.json') ? JSON.parse(readFileSync('out/tests.json', 'utf8')).testResults : [];
const count = (tests, status) => tests.filter((test) => test.status === status).length;

const passed = files.reduce((sum, file) => sum + count(file.assertionResults, 'passed'), 0);
const failedTests = files.reduce(
  (sum, file) => sum + Math.max(count(file.assertionResults, 'failed'), Number(file.status === 'failed')),
  0,
);
const failed = failedTests + failedSteps.filter((step) => step !== 'tests' || failedTests === 0).length;

const secondsOf = (file) => Math.round((file.endTime - file.startTime) / 1000);
for (const file of files.toSorted((a, b) => secondsOf(b) - secondsOf(a)).slice(0, 25))
  console.log(`${`${secondsOf(file)}`.padStart(4)} s  ${relative('.', file.name)}`);

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
