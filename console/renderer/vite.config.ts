import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { LANGUAGES } from '../../shared/domain/languages.ts';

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
  plugins: [react(), bareBase],
  build: {
    outDir: here('../../dist/console/renderer'),
    emptyOutDir: true,
    // The content policy allows no font from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: {
    // The API compares Origin with Host, so the Host header must stay the browser's.
    proxy: {
      '/api': { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false },
    },
  },
});
