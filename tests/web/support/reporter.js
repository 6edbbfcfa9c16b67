// Reports the page's tests in the form in which tests/run reports the others.

import { inspect } from 'node:util';

/** @param {AsyncIterable<import('node:test/reporters').TestEvent>} events */
export default async function* report(events) {
  let [passed, failed, skipped] = [0, 0, 0];
  for await (const { type, data } of events) {
    if (type === 'test:stdout' || type === 'test:stderr') {
      yield data.message;
    } else if (type === 'test:fail') {
      failed++;
      yield `FAIL  ${data.name}\n${inspect(data.details.error.cause ?? data.details.error)}\n`;
    } else if (type === 'test:pass' && data.skip) {
      skipped++;
      yield `skip  ${data.name}: ${data.skip}\n`;
    } else if (type === 'test:pass') {
      passed++;
      yield `ok    ${data.name} (${Math.round(data.details.duration_ms / 1000)} s)\n`;
    }
  }
  yield `${passed} passed, ${failed} failed, ${skipped} skipped\n`;
}
