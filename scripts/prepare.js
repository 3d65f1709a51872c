// npm runs this before it packs the project, as it does to install from a git URL. It also runs it
// after a plain install, which must succeed whether or not the build can.
import { existsSync } from 'node:fs';

const hasBuildTools = existsSync(new URL('../node_modules/vite', import.meta.url));

if (hasBuildTools && process.env.npm_command !== 'ci') {
  await import('./build.js');
} else if (!hasBuildTools && process.env.npm_config_global === 'true') {
  console.error(
    'With --global, npm leaves out the tools that build Sobat from its source. Install it in a',
    'folder of its own instead, or run `npm pack` on the source and install the file that it makes.',
  );
  process.exit(1);
}
