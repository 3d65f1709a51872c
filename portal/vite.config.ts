import { fileURLToPath } from 'node:url';
import mediaRanges from '@csstools/postcss-media-minmax';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { LANGUAGES } from '../shared/domain/languages.ts';
import { BUILD_TARGET } from '../shared/pages/oldest-browsers.ts';

// The API compares a request's Origin with its Host, so the Host must stay the browser's.
const toApi = { target: process.env.API_URL ?? 'http://127.0.0.1:3000', changeOrigin: false };

/** One file for a language's copies of these modules, whose paths have `*` for the language. */
function textsOf(name: string, paths: string[]) {
  return LANGUAGES.map((language) => ({
    name: `${name}-${language}`,
    test: (id: string) => paths.some((path) => id.endsWith(`/${path.replace('*', language)}`)),
  }));
}

// Left alone, the bundler makes a file of every shared icon, and a first visit two dozen requests.
// Each group takes what its modules import too, unless an earlier group has it.
// The first four are the steps in which app/main.ts starts.
const groups = [
  { name: 'start', tags: ['$initial' as const] },
  { name: 'react', test: /node_modules[\\/]react-dom[\\/]/ },
  { name: 'texts', test: /app[\\/]texts\.ts$/ },
  // With the icons that both first pages use. /home would otherwise fetch all of `landing` for them.
  {
    name: 'frame',
    test: /(show-portal\.tsx|[\\/](badge-check|heart-handshake|sliders-horizontal)\.mjs)$/,
  },
  { name: 'landing', test: /landing-page\.tsx$/ },
  { name: 'member', test: /app[\\/]member-bar\.ts$/ },
  { name: 'home', test: /home-page\.tsx$/ },
  { name: 'forms', test: /(use-checked-form|email-keyboard|accounts[\\/]account)\.ts$/ },
  ...textsOf('frame', ['text-files/*.ts', '*/ui.json', '*/portal-app.json']),
  ...textsOf('home', ['*/portal-search.json', '*/portal-card.json', '*/choices.json']),
];

/** Each page's HTML already asks for these, so no import need list them. */
const ON_EVERY_PAGE = /\/(rolldown-runtime|index|react|texts|frame)-[\w-]{8}\.js$/;

/** Chrome then compiles a file while it downloads, on another thread, and not call by call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';
const COMPILED_AHEAD = ['react', 'texts', 'frame', 'landing', 'member', 'home'];

export default defineConfig(({ isSsrBuild }) => ({
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../node_modules/.vite/portal',
  plugins: [react()],
  // Left to itself, the bundler writes `(width < 36rem)` with a `not` that the targets cannot read.
  css: { postcss: { plugins: [mediaRanges()] } },
  server: { proxy: { '^/(api|dev)/': toApi } },
  build: {
    target: BUILD_TARGET,
    // The maps tell `check:browsers` whose code it is reading.
    sourcemap: isSsrBuild ? false : 'hidden',
    emptyOutDir: true,
    reportCompressedSize: false,
    // One small style sheet, which the build writes into each page so that nothing delays paint.
    cssCodeSplit: false,
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, needed) => needed.filter((file) => !ON_EVERY_PAGE.test(file)),
    },
    rolldownOptions: isSsrBuild
      ? {}
      : {
          output: {
            sourcemapExcludeSources: true,
            codeSplitting: { groups },
            postBanner: ({ name }) => (COMPILED_AHEAD.includes(name) ? COMPILE_HINT : ''),
          },
        },
  },
}));
