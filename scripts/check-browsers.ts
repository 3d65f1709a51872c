// Holds the built portal and console to the oldest browsers: tsx scripts/check-browsers.ts [dist]
import { join } from 'node:path';
import { buildProblems } from './browser-support/build-problems.ts';
import { EXCUSES } from './browser-support/excuses.ts';
import { report } from './source-files.ts';

const dist = process.argv[2] ?? 'dist';
report(await buildProblems([join(dist, 'portal'), join(dist, 'console/renderer')], EXCUSES));
