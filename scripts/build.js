// Builds the server, the portal and the console, unless no source has changed.
import { runNode, stampOf } from './run.js';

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

const stamp = stampOf('dist/.sobat-built', SOURCES);
if (!stamp.isUpToDate) {
  console.error('Building.');
  runNode('--import', 'tsx', 'scripts/build-programs.ts');
  runNode('--import', 'tsx', 'portal/build/build.ts');
  stamp.write();
}
