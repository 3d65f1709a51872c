import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { APP_ID } from './app-url.ts';

const text = readFileSync('electron-builder.yml', 'utf8');
const config = parse(text);

test("electron-builder.yml fits electron-builder's own schema", () => {
  const fromBuilder = createRequire(createRequire(import.meta.url).resolve('electron-builder'));
  const ajv = new Ajv({ strict: false, allErrors: true });
  const validate = ajv.compile(fromBuilder('app-builder-lib/scheme.json'));
  validate(config);
  expect(validate.errors).toBeNull();
  expect(validate({ ...config, electronFuses: { runAsNodes: false } })).toBe(false);
});

test('every file that it names exists', () => {
  const named = text.match(/console\/assets\/\S+/g);
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});

test('the app and its installer agree on the id that Windows needs for notifications', () => {
  expect(config.appId).toBe(APP_ID);
});
