import { fileURLToPath } from 'node:url';
import mediaRanges from '@csstools/postcss-media-minmax';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { LANGUAGES } from '../../shared/domain/languages.ts';
import { withOldBrowserNotice } from '../../shared/pages/old-browser-notice.ts';
import { BUILD_TARGET } from '../../shared/pages/oldest-browsers.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The sign-in page is at /admin, which the dev server would not take for its base, /admin/. */
const bareBase: Plugin = {
  name: 'bare-base',
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      if (request.url === '/admin') request.url = '/admin/';
      next();
    });
  },
};

const oldBrowserNotice: Plugin = {
  name: 'old-browser-notice',
  transformIndexHtml: { order: 'post', handler: withOldBrowserNotice },
};

// The console starts with all of one language's texts, so they come in one request.
const groups = [
  { name: 'frame', tags: ['$initial' as const] },
  ...LANGUAGES.map((language) => ({
    name: `texts-${language}`,
    test: new RegExp(`i18n[\\\\/]${language}[\\\\/]`),
  })),
];

export default defineConfig({
  root: here('.'),
  base: '/admin/',
  cacheDir: here('../../node_modules/.vite/console'),
  plugins: [react(), bareBase, oldBrowserNotice],
  // Left to itself, the bundler writes `(width < 36rem)` with a `not` that the targets cannot read.
  css: { postcss: { plugins: [mediaRanges()] } },
  build: {
    outDir: here('../../dist/console/renderer'),
    emptyOutDir: true,
    target: BUILD_TARGET,
    // The maps tell `check:browsers` whose code it is reading.
    sourcemap: 'hidden',
    // The content policy allows no font from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { sourcemapExcludeSources: true, codeSplitting: { groups } } },
  },
  server: {
    // The API compares Origin with Host, so the Host header must stay the browser's.
    proxy: {
      '/api': { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false },
    },
  },
});
