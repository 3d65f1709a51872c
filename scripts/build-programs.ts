// Bundles the server and the console. The portal has a build of its own, which prerenders pages.
import { chmod, rm } from 'node:fs/promises';
import { build as buildConsole } from 'electron-vite';
import { build } from 'vite';
import { precompress } from '#portal/build/precompress.ts';

await rm('dist', { recursive: true, force: true });

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/api',
    rolldownOptions: {
      input: {
        sobat: 'api/cli/sobat.ts',
        'decode-process': 'api/documents/decode-process.ts',
        'backup-process': 'api/app/backup/nightly/backup-process.ts',
        'hash-process': 'api/platform/crypto/hash-process.ts',
        'sheet-process': 'api/features/import/sheet-process.ts',
      },
      // Flat, because the code finds the pages and its child processes from where it lies.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // Vite would turn each `const` into `var`, which V8 must read again at every use.
        topLevelVar: false,
      },
    },
  },
});
await chmod('dist/api/sobat.js', 0o755);

await buildConsole({ logLevel: 'warn' });
await precompress('dist/console/renderer/assets');
