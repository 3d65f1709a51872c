import { resolve } from 'node:path';
import { defineConfig, mergeConfig, type MainViteConfig } from 'electron-vite';
import { createLogger, type Plugin } from 'vite';
import renderer from './console/renderer/vite.config.ts';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);

/** One CommonJS file with its libraries inside, so that the installer needs no node_modules. */
function singleFile(name: 'main' | 'preload'): MainViteConfig {
  return {
    build: {
      target: 'node24',
      outDir: fromRoot(`dist/console/${name}`),
      externalizeDeps: false,
      rolldownOptions: {
        input: fromRoot(`console/${name}/${name}.ts`),
        output: { format: 'cjs', entryFileNames: `${name}.cjs` },
      },
    },
  };
}

/**
 * electron-vite expects pages to load from file://, so it forces relative addresses and warns
 * against any other. Ours load from /admin/, in the app and on the server alike.
 */
function keepBase(): Plugin {
  const logger = createLogger();
  const warn: typeof logger.warn = (message, options) => {
    if (!message.includes('Should not set "base"')) logger.warn(message, options);
  };
  return {
    name: 'keep-base',
    config: ({ logLevel }) => ({
      base: renderer.base,
      customLogger: { ...createLogger(logLevel), warn },
    }),
  };
}

export default defineConfig({
  main: singleFile('main'),
  preload: singleFile('preload'),
  renderer: mergeConfig(renderer, {
    plugins: [keepBase()],
    // Browsers get this same build, so it is small and asks for no more than they have.
    build: {
      target: 'es2023',
      minify: true,
      rolldownOptions: { input: fromRoot('console/renderer/index.html') },
    },
  }),
});
