// Installs the working tree outside the checkout, from `npm pack` and from a git URL, and tours the
// demo of each. `npm run test:install -- git` tries one way only.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { VERSION } from '#api/platform/version.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { tourDemo } from './tour-demo.ts';

const scratch = await mkdtemp(path.join(tmpdir(), 'sobat-install-'));

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

function npm(cwd: string, ...args: string[]) {
  const script = process.env.npm_execpath;
  assert(script, 'Run this with `npm run test:install`.');
  return run(cwd, process.execPath, script, ...args);
}

/** Each answers what to give to `npm install`. */
const SOURCES = {
  async pack() {
    await npm('.', 'pack', '--pack-destination', scratch);
    return path.join(scratch, `sobat-${VERSION}.tgz`);
  },

  /** A repository of its own, so that what is not yet committed is tried too. */
  async git() {
    const repository = path.join(scratch, 'sobat.git');
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    const git = (...args: string[]) =>
      run('.', 'git', ...author, `--git-dir=${repository}`, '--work-tree=.', ...args);
    await run('.', 'git', 'init', '--bare', repository);
    await git('add', '--all');
    await git('commit', '--no-gpg-sign', '--no-verify', '--message=Working tree');
    return `git+${pathToFileURL(repository).href}`;
  },
};

async function tryInstalling(name: string, source: string) {
  const folder = path.join(scratch, name);
  await mkdir(folder);
  await writeFile(path.join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  assert.equal(await npm(folder, 'exec', '--no', '--', 'sobat', '--version'), VERSION);

  const sobat = await createSobat({}, path.join(folder, 'node_modules/sobat/dist/api/sobat.js'));
  try {
    const { url, output } = await sobat.start(['demo', '--members', '20']);
    await tourDemo(url).catch((cause: unknown) => {
      throw new Error(`The demo from ${name} failed.\n${output.stdout}${output.stderr}`, { cause });
    });
  } finally {
    await sobat.close();
  }
  console.log(`Installed from ${name}, the demo works.`);
}

try {
  const chosen = process.argv.slice(2);
  assert(
    chosen.every((name) => name in SOURCES),
    'The ways to install are pack and git.',
  );
  for (const [name, source] of Object.entries(SOURCES)) {
    if (chosen.length === 0 || chosen.includes(name)) await tryInstalling(name, await source());
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
