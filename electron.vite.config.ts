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

const OVERRULED_WARNINGS = ['Should not set "base"', 'build.target is not "chrome?"'];

/**
 * electron-vite expects pages to load from file:// in its own Chromium. It forces relative addresses
 * and that target, and warns against any other. Ours load from /admin/, in browsers too.
 */
function keepBaseAndTarget(): Plugin {
  const logger = createLogger();
  const warn: typeof logger.warn = (message, options) => {
    if (!OVERRULED_WARNINGS.some((known) => message.includes(known))) logger.warn(message, options);
  };
  return {
    name: 'keep-base-and-target',
    config(config) {
      // A returned list would be added to electron-vite's.
      config.build = { ...config.build, target: renderer.build?.target };
      return { base: renderer.base, customLogger: { ...createLogger(config.logLevel), warn } };
    },
  };
}

export default defineConfig({
  main: singleFile('main'),
  preload: singleFile('preload'),
  renderer: mergeConfig(renderer, {
    plugins: [keepBaseAndTarget()],
    // Browsers get this same build, so it is small.
    build: {
      minify: true,
      rolldownOptions: { input: fromRoot('console/renderer/index.html') },
    },
  }),
});
