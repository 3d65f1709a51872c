import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withOldBrowserNotice } from '#shared/pages/old-browser-notice.ts';
import { OLDEST_BROWSERS } from '#shared/pages/oldest-browsers.ts';
import { buildProblems } from './build-problems.ts';
import { lacking } from './compat-data.ts';

async function problemsOf(files, excuses = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'sobat-built-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return buildProblems([folder], excuses);
}

test.each([
  ['a.js', 'class A{static{A.b=1}}', 'syntax'],
  ['a.js', 'e.replace(/(?<=\\d)[ -]/g,``)', 'lookbehind_assertion'],
  ['a.js', 'const b=`(?<![${c}])`;RegExp(b+`x`)', 'lookbehind_assertion'],
  ['a.js', 'RegExp(`[a]`,`v`)', 'RegExp.unicodeSets'],
  ['a.js', 'e.toSorted()', 'Array.toSorted'],
  ['a.js', 'e.with(1,2)', 'Array.with'],
  ['a.js', 'Object.groupBy(e,t)', 'Object.groupBy'],
  ['a.js', 'AbortSignal.timeout(1)', 'AbortSignal.timeout_static'],
  ['a.js', 'new OffscreenCanvas(1,1)', 'api.OffscreenCanvas'],
  ['a.js', 'window.requestIdleCallback(e)', 'Window.requestIdleCallback'],
  ['a.js', 'e.current?.hidePopover()', 'HTMLElement.hidePopover'],
  ['a.js', 'e.inert=!0', 'HTMLElement.inert'],
  ['a.js', 'Z.jsx(`div`,{popover:`auto`})', 'global_attributes.popover'],
  ['a.js', 'Z.jsx(`button`,{popoverTarget:e})', 'button.popovertarget'],
  ['a.js', 'Z.jsx(`p`,{style:{rotate:`1turn`}})', 'properties.rotate'],
  ['a.js', 'document.querySelector(`dialog[open], :popover-open`)', 'selectors.popover-open'],
  ['a.js', 'matchMedia(`(width < 52rem)`)', 'media.range_syntax'],
  ['a.js', 'add(`.toast{top:0;height:1dvh}`)', 'units_dynamic'],
  ['a.css', 'a:has(b){top:0}', 'selectors.has'],
  ['a.css', 'a{--b:color-mix(in srgb,red,blue)}', 'color.color-mix'],
  ['a.css', 'a{overflow:clip}', 'overflow.clip'],
  ['a.css', 'a{user-select:none}', 'properties.user-select'],
  ['a.css', 'a{& b{top:0}}', 'selectors.nesting'],
  ['a.css', '@media not (min-width:36rem){a{top:0}}', 'media.or_syntax'],
  ['a.css', '@supports (display:grid){a{translate:0}}', 'properties.translate'],
  ['a.html', '<div popover></div>', 'global_attributes.popover'],
  ['a.html', '<search></search>', 'elements.search'],
  ['a.html', '<style>a{scale:2}</style>', 'properties.scale'],
])('%s may not hold %s', async (file, text, feature) => {
  expect(await problemsOf({ [file]: text })).toContainEqual(
    expect.stringContaining(`${feature}, which is missing`),
  );
});

test('what the targets have passes, and so does what a style sheet asks about first', async () => {
  const problems = await problemsOf({
    'a.js': 'a=e?.at(-1)??structuredClone({popover:e.with});/(?<year>\\d)(?=x)/u',
    'a.css': `@layer a{a{-webkit-user-select:none;user-select:none}}
      @media not all and (min-width:1px){a{top:0}}@supports selector(:has(a)){a:has(b){top:0}}`,
    'a.html': withOldBrowserNotice('<head></head><body><dialog open></dialog></body>'),
  });
  expect(problems).toEqual([]);
});

test('an excuse covers one library, and must still be needed', async () => {
  const sources = ['../node_modules/@some/library/index.js', '../../portal/menu.ts'];
  const problems = await problemsOf(
    {
      'a.js': 'e.toSorted();\ne.toSorted();',
      'a.js.map': JSON.stringify({ version: 3, sources, names: [], mappings: 'AAAA;ACAA' }),
    },
    { '@some/library': ['javascript.builtins.Array.toSorted', 'api.OffscreenCanvas'] },
  );
  expect(problems).toEqual([
    expect.stringMatching(/^portal\/menu.ts uses javascript.builtins.Array.toSorted/),
    'Unneeded excuse: @some/library, api.OffscreenCanvas',
  ]);
});

test.each([
  ['safari', 'css.at-rules.layer', '@layer{', 0.1],
  ['chrome', 'css.properties.mix-blend-mode.plus-lighter', '(mix-blend-mode:plus-lighter)', 1],
  ['firefox', 'css.properties.animation-composition', '(animation-composition:add)', 1],
])('the notice is hidden from the oldest %s on, by %s', (browser, feature, written, step) => {
  const oldest = OLDEST_BROWSERS[browser];
  const before = String(Number((oldest - step).toFixed(1)));
  expect(withOldBrowserNotice('</head>')).toContain(written);
  expect(lacking(feature, { browsers: { [browser]: oldest } })).toEqual([]);
  expect(lacking(feature, { browsers: { [browser]: before } })).toHaveLength(1);
});
