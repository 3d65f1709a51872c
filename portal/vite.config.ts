import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// The API compares a request's Origin with its Host, so the Host must stay the browser's.
const toApi = { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false };

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../node_modules/.vite/portal',
  plugins: [react()],
  server: { proxy: { '^/(api|dev)/': toApi } },
  build: {
    emptyOutDir: true,
    reportCompressedSize: false,
    // One small style sheet, which the build writes into each page so that nothing delays paint.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
});
