// What make says where Node.js is too old for the page's tools.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';

/**
 * Makes a target with a `node` that only gives its version.
 * @param {string} target
 * @param {string} version
 */
function makeWith(target, version) {
  const folder = mkdtempSync(join(tmpdir(), 'bgserver-node-'));
  writeFileSync(join(folder, 'node'), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
  const env = { PATH: folder + delimiter + process.env.PATH, INSTALL_PACKAGES: 'no' };
  const made = spawnSync('make', ['--silent', target], { env, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return made;
}

void test("Debian 12's Node.js skips the page's tests, and still lints", () => {
  const { status, stdout } = makeWith('test-page', 'v18.19.0');
  assert.equal(status, 0);
  assert.match(stdout, /^Skipped: .* Node\.js 20 or later .*v18\.19\.0/m);
  assert.equal(makeWith('lint-node', 'v18.19.0').status, 0);
});

void test('a Node.js that is too old to lint is refused in words', () => {
  for (const target of ['page-tools', 'lint-page']) {
    const { status, stderr } = makeWith(target, 'v18.9.1');
    assert.notEqual(status, 0);
    assert.match(stderr, /Node\.js 18\.18 or later .*v18\.9\.1/);
  }
});
