import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** The real scripts and npm, in a project whose one dependency lies beside it. */
function smallProject(dependencyScripts = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sobat-npm-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (file, json) => writeFileSync(path.join(folder, file), JSON.stringify(json));
  const { prepare, prebuild } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  cpSync('scripts', path.join(folder, 'scripts'), { recursive: true });
  mkdirSync(path.join(folder, 'vite'));
  write('vite/package.json', { name: 'vite', version: '1.0.0', scripts: dependencyScripts });
  write('package.json', {
    type: 'module',
    scripts: { prepare, prebuild, build: 'node --version' },
    devDependencies: { vite: 'file:vite' },
  });
  const npm = (...args) =>
    spawnSync(process.execPath, [process.env.npm_execpath, ...args, '--offline', '--no-audit'], {
      cwd: folder,
      encoding: 'utf8',
      // The npm that runs the tests hands its own flags down.
      env: { ...process.env, npm_config_ignore_scripts: 'false' },
    });
  expect(npm('install', '--package-lock-only', '--ignore-scripts').status).toBe(0);
  return npm;
}

test('what `npm ci` installed is not installed again, unless it skipped the install scripts', () => {
  const npm = smallProject();
  expect(npm('ci').status).toBe(0);
  expect(npm('run', 'build')).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('Installing'),
  });

  npm('ci', '--ignore-scripts');
  expect(npm('run', 'build').stderr).toContain('Installing dependencies');
});

test('a failed install says what compiling SQLite needs', () => {
  const npm = smallProject({ install: 'exit 1' });
  const { status, stderr } = npm('run', 'build');
  expect(status).toBe(1);
  expect(stderr).toContain('install Python 3, make and a C++ compiler');
});
