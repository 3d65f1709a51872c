import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire, isBuiltin } from 'node:module';
import { delimiter, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { parse } from 'yaml';

const BUILDER = createRequire(import.meta.url).resolve('electron-builder/cli.js');
/** In Electron's binary this is followed by a version, a count, and one digit for each fuse. */
const FUSE_MARK = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

/**
 * Runs the real electron-builder over our real build, with a file of fuses in place of Electron's
 * binary. The target is a Linux folder, the only one that needs no further download.
 */
async function pack(...options) {
  const [standIn, output] = ['electron', 'release'].map((name) => test.info().outputPath(name));
  await mkdir(join(standIn, 'resources'), { recursive: true });
  await writeFile(join(standIn, 'electron'), `${FUSE_MARK}10110001`);
  const settings = [`-c.electronDist=${standIn}`, `-c.directories.output=${output}`, ...options];
  await promisify(execFile)(
    process.execPath,
    [BUILDER, '--linux', 'dir', '--x64', '--publish', 'never', ...settings],
    { env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  return join(output, 'linux-unpacked');
}

/** The files in an ASAR archive, by path. */
async function readArchive(path) {
  const archive = await readFile(path);
  const content = archive.subarray(8 + archive.readUInt32LE(4));
  const flatten = ({ files, offset, size }, ...names) =>
    files
      ? Object.entries(files).flatMap(([name, entry]) => flatten(entry, ...names, name))
      : [[join(...names), content.subarray(Number(offset), Number(offset) + size)]];
  return new Map(flatten(JSON.parse(archive.toString('utf8', 16, 16 + archive.readUInt32LE(12)))));
}

test.slow();

test('the package holds the console alone, with its fuses set and no update feed', async () => {
  const app = await pack();
  const packed = await readArchive(join(app, 'resources', 'app.asar'));

  const built = (await readdir('dist/console', { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.map'))
    .map((entry) => relative('.', join(entry.parentPath, entry.name)));
  expect(new Set(packed.keys())).toEqual(new Set(['package.json', ...built]));
  expect([...packed.keys()]).toContain(join(JSON.parse(packed.get('package.json')).main));
  expect(await readdir(join(app, 'resources'))).not.toContain('app.asar.unpacked');
  expect(existsSync(join(app, 'resources', 'app-update.yml'))).toBe(false);

  const fuses = (await readFile(join(app, 'sobat-console'), 'latin1')).slice(FUSE_MARK.length);
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar, , filePrivileges] = fuses;
  expect([runAsNode, nodeOptions, inspect, filePrivileges]).toEqual(['0', '0', '0', '0']);
  expect([asarIntegrity, onlyAsar]).toEqual(['1', '1']);
});

test('a feed given to the build is written where the app looks for it', async () => {
  const url = 'https://updates.example.org/console';
  const app = await pack('--config.publish.provider=generic', `--config.publish.url=${url}`);
  const feed = parse(await readFile(join(app, 'resources', 'app-update.yml'), 'utf8'));
  expect(feed).toMatchObject({ provider: 'generic', url });
});

test("electron-builder's signer hands each file to AzureSignTool, and stops if that fails", async () => {
  const [folder, told] = [test.info().outputPath(), test.info().outputPath('told')];
  const standIn = `#!/bin/sh\necho "$@" > "${told}"\nexit $OUTCOME\n`;
  await writeFile(join(folder, 'AzureSignTool'), standIn, { mode: 0o755 });
  const program = `
    require('app-builder-lib');
    const { WindowsSignToolManager } = require('app-builder-lib/out/codeSign/windowsSignToolManager');
    const options = JSON.parse(process.argv[1]);
    new WindowsSignToolManager({
      platformSpecificBuildOptions: options,
      appInfo: { type: 'module', computePackageUrl() {} },
      info: { getWorkspaceRoot: () => process.cwd() },
      getCscLink() {},
    }).signFile({ path: 'Sobat.exe', options });`;
  const { win } = parse(await readFile('electron-builder.yml', 'utf8'));
  function sign(publisherName, changes = {}) {
    const hook = './console/assets/sign-with-key-vault.js';
    const options = { signtoolOptions: { ...win.signtoolOptions, sign: hook, publisherName } };
    const env = {
      PATH: folder + delimiter + process.env.PATH,
      AZURE_KEY_VAULT_URL: 'https://vault.example.org',
      AZURE_KEY_VAULT_CERTIFICATE: 'bureau',
      AZURE_TENANT_ID: 'tenant',
      AZURE_CLIENT_ID: 'client',
      AZURE_CLIENT_SECRET: 'hush',
      OUTCOME: '0',
      ...changes,
    };
    return promisify(execFile)(process.execPath, ['-e', program, JSON.stringify(options)], { env });
  }

  await sign('A Bureau');
  expect(await readFile(told, 'utf8')).toMatch(
    /^sign --azure-key-vault-url https:.*-certificate bureau .*-secret hush --file-digest sha256 .* Sobat.exe\n$/,
  );
  const { stderr } = await sign('A Bureau', { OUTCOME: '2' }).catch((error) => error);
  expect(stderr).toContain('did not sign Sobat.exe: exit 2');
  expect(stderr).not.toContain('hush');
  await expect(sign('A Bureau', { AZURE_CLIENT_ID: '' })).rejects.toThrow('Set AZURE_CLIENT_ID');
  await expect(sign('')).rejects.toThrow('publisherName to the name on the certificate');
});

test('the main process needs only Electron and Node, and the preload only Electron', async () => {
  const required = async (path) => {
    const calls = (await readFile(path, 'utf8')).matchAll(/\brequire\("([^"]+)"\)/g);
    return [...new Set([...calls].map(([, name]) => name))];
  };
  const byMain = await required('dist/console/main/main.cjs');
  expect(byMain.filter((name) => !isBuiltin(name))).toEqual(['electron']);
  expect(await required('dist/console/preload/preload.cjs')).toEqual(['electron']);
});
