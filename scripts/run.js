// Plain JavaScript with no dependencies: this runs on a fresh clone, before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a Node.js program in the project's folder, and exits if it fails. What it says goes to
 * standard error, since `npm pack` and `sobat` have their own answers to give on standard output.
 * @param {string[]} args
 */
export function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry)
    .toSorted()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}

/**
 * Remembers, in `file`, the inputs and the Node.js on which some work was last done.
 * @param {string} file
 * @param {string[]} inputs Files and folders.
 */
export function stampOf(file, inputs) {
  const hash = createHash('sha256').update(
    `${process.versions.modules} ${process.platform} ${process.arch}`,
  );
  for (const input of inputs.flatMap((entry) => filesUnder(path.join(ROOT, entry)))) {
    hash.update(path.relative(ROOT, input)).update(readFileSync(input));
  }
  const fingerprint = hash.digest('hex');
  const stampFile = path.join(ROOT, file);
  const exists = existsSync(stampFile);
  return {
    exists,
    isUpToDate: exists && readFileSync(stampFile, 'utf8') === fingerprint,
    write: () => writeFileSync(stampFile, fingerprint),
  };
}

export const installStamp = () => stampOf('node_modules/.sobat-installed', ['package-lock.json']);
