// The demo's API, restarted on every change, with the portal and the console on Vite beside it.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = process.env.PORT ?? '3000';
process.env.API_URL = `http://127.0.0.1:${port}`;

const api = spawn(
  process.execPath,
  ['--watch', '--watch-preserve-output', '--import', 'tsx', 'api/cli/sobat.ts', 'demo'],
  { stdio: 'inherit', env: { ...process.env, PORT: port } },
);
api.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => api.kill());

const FRONT_ENDS = { Portal: 'portal', Console: 'console/renderer' };
for (const [name, folder] of Object.entries(FRONT_ENDS)) {
  const vite = await createServer({
    configFile: `${folder}/vite.config.ts`,
    server: { host: '127.0.0.1' },
  });
  await vite.listen();
  console.log(`${name} with hot reload: ${vite.resolvedUrls?.local[0]}`);
}
