// Installs the dependencies, unless they already match the lockfile.
import { runNode, unlessUpToDate } from './run.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Sobat needs Node.js 20.19, 22.12 or newer. This is ${process.versions.node}.`);
  process.exit(1);
}

unlessUpToDate('node_modules/.sobat-installed', ['package-lock.json'], () => {
  // npm names its own script here, which spares us a shell and Windows' npm.cmd.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, for example with `npm start`.');
  console.error('Installing dependencies. The first time, this takes a few minutes.');
  // npm hands its flags down. A failure must be heard under --silent, and `npm pack --dry-run` builds.
  const overrides = ['--include=dev', '--loglevel=error', '--no-dry-run'];
  runNode(npm, 'ci', '--no-audit', '--no-fund', ...overrides);
});
