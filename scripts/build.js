// Builds the server, the portal and the console, unless no source has changed.
import { runNode, unlessUpToDate } from './run.js';

const SOURCES = [
  'api',
  'console',
  'portal',
  'scripts',
  'shared',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];

unlessUpToDate('dist/.sobat-built', SOURCES, () => {
  console.error('Building.');
  runNode('--import', 'tsx', 'scripts/build-programs.ts');
  runNode('--import', 'tsx', 'portal/build/build.ts');
});
