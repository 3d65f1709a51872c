// npm runs this before it packs the project, as it does to install from a git URL. It also runs it
// after a plain install, which must succeed whether or not the build can.
import { existsSync } from 'node:fs';
import { installStamp } from './run.js';

const hasBuildTools = existsSync(new URL('../node_modules/vite', import.meta.url));
const command = process.env.npm_command;

if (hasBuildTools) {
  // Without the stamp, the first script would install everything again. A later `npm install`
  // earns none, because it keeps binaries that were built for another Node.js.
  const stamp = installStamp();
  if (command === 'ci' || (command === 'install' && !stamp.exists)) stamp.write();
  if (command !== 'ci') await import('./build.js');
} else if (process.env.npm_config_global === 'true') {
  console.error(
    'With --global, npm leaves out the tools that build Sobat from its source. Install it in a',
    'folder of its own instead, or run `npm pack` on the source and install the file that it makes.',
  );
  process.exit(1);
}
