// Search and the staff's pages at up to a million members.
// docs/contributor/performance.md has the method.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startMysql } from '../scripts/mysql-server.ts';
import { measureSite } from './scale/measure-site.ts';
import { readOptions } from './scale/options.ts';
import { prepareSite, type Site } from './scale/sites.ts';
import { judge, type Results } from './scale/targets.ts';

const MYSQL_OPTIONS = [
  '--innodb-buffer-pool-size=6G',
  '--innodb-buffer-pool-dump-pct=100',
  '--innodb-redo-log-capacity=2G',
  '--local-infile=ON',
];

const options = readOptions();
const { BENCH_DIR: keptFolder, BENCH_MYSQL_URL: givenUrl } = process.env;
const folder = keptFolder || (await mkdtemp(path.join(tmpdir(), 'sobat-scale-')));
let mysql: Awaited<ReturnType<typeof startMysql>> | undefined;

try {
  if (options.sizes.length > 0 && !givenUrl) {
    const home = path.join(folder, 'mysql');
    mysql = await startMysql({ folder: home, durable: true, options: MYSQL_OPTIONS });
  }
  const sites: Site[] = [];
  for (const size of options.sqliteSizes) sites.push(await prepareSite(folder, null, size));
  for (const size of options.sizes) {
    sites.push(await prepareSite(folder, mysql?.url ?? givenUrl ?? null, size));
  }

  const results: Results[] = [];
  for (const site of sites) results.push(await measureSite(site, options));
  if (!judge(results)) process.exitCode = 1;
} finally {
  await mysql?.stop();
  if (!keptFolder) await rm(folder, { recursive: true, force: true });
}
