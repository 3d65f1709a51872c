// Installs the dependencies, unless they already match the lockfile.
import { installStamp, runNode } from './run.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Sobat needs Node.js 20.19, 22.12 or newer. This is ${process.versions.node}.`);
  process.exit(1);
}

const NEEDS_COMPILER = `
Installing failed. If npm names better-sqlite3 or node-gyp above, SQLite had to be compiled: it has no
ready-made binary for Node.js 20, or one could not be downloaded from GitHub. This is Node.js ${process.versions.node}.
Use the current LTS of Node.js, or install Python 3, make and a C++ compiler, and try again:
  Debian, Ubuntu  sudo apt install python3 build-essential
  macOS           xcode-select --install
  Windows         tick "Tools for Native Modules" in the Node.js installer`;

if (!installStamp().isUpToDate) {
  // npm names its own script here, which spares us a shell and Windows' npm.cmd.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, for example with `npm start`.');
  console.error('Installing dependencies. The first time, this takes a few minutes.');
  // npm hands its flags down. A failure must be heard under --silent, and `npm pack --dry-run` builds.
  const overrides = ['--include=dev', '--loglevel=error', '--no-dry-run'];
  process.once('exit', (code) => code !== 0 && console.error(NEEDS_COMPILER));
  runNode(npm, 'ci', '--no-audit', '--no-fund', ...overrides);
  installStamp().write();
}
