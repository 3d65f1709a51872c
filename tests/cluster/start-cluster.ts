import { openSite } from '#api/app/open-site.ts';
import { startSimulator } from '#api/demo/simulator/simulator.ts';
import { startSmsSimulator } from '#api/demo/sms/simulator.ts';
import { requireAuthenticator } from '#api/features/staff/manage.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { newSecretKey, newToken } from '#api/platform/crypto/tokens.ts';
import { createCaller } from '#api/testing/caller.ts';
import { createMysqlDatabase } from '#api/testing/database.ts';
import { startProxy } from '#api/testing/proxy.ts';
import { startSmtpServer } from '#api/testing/smtp-server.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { startMysql } from '../../scripts/mysql-server.ts';
import { createBucket, settingsOf } from './bucket.ts';
import { startRelay } from './relay.ts';

/** Is told how to end each thing as it starts, so that a start which fails leaves nothing running. */
type OnEnd = (end: () => Promise<unknown>) => void;

export async function startGateway(siteUrl: string, onEnd: OnEnd) {
  const merchant = { clientId: 'CLUSTER', clientSecret: newToken(), clientVersion: '1' };
  const webhook = { username: 'cluster', password: 'cluster1234hook' };
  const simulator = await startSimulator({
    ...merchant,
    webhook: { ...webhook, url: () => `${siteUrl}/api/payment/webhook` },
    now: Date.now,
  });
  onEnd(() => simulator.close());
  return {
    PHONEPE_URL: simulator.url,
    PHONEPE_CLIENT_ID: merchant.clientId,
    PHONEPE_CLIENT_SECRET: merchant.clientSecret,
    PHONEPE_CLIENT_VERSION: merchant.clientVersion,
    PHONEPE_WEBHOOK_USERNAME: webhook.username,
    PHONEPE_WEBHOOK_PASSWORD: webhook.password,
  };
}

/** One `sobat serve`, with a folder of its own and its own line to the mail server. */
async function startNode(settings: Record<string, string>, smtpUrl: string, onEnd: OnEnd) {
  const mailLine = await startRelay(smtpUrl);
  onEnd(() => mailLine.close());
  // It waits on a silent mail server for as long as a test needs it to.
  const SMTP_URL = `${mailLine.url}?greetingTimeout=600000&socketTimeout=600000`;
  const sobat = await createSobat({ ...settings, SMTP_URL });
  onEnd(() => sobat.close());
  const node = {
    mailLine,
    process: await sobat.start(['serve']),
    as: (token?: string) => createCaller(node.process.url, token),
    async startAgain(more?: Record<string, string>) {
      node.process = await sobat.start(['serve'], more);
    },
  };
  return node;
}

/** Two servers, started together on an empty database, behind a proxy that takes them in turn. */
export async function startCluster(onEnd: OnEnd) {
  const mysql = await startMysql({ durable: true });
  onEnd(() => mysql.stop());
  const bucket = await createBucket();
  const storeLine = await startRelay(bucket.endpoint);
  onEnd(() => storeLine.close());
  const smtp = await startSmtpServer();
  onEnd(() => smtp.close());
  const nodes: Awaited<ReturnType<typeof startNode>>[] = [];
  const proxy = await startProxy(() => nodes.map((node) => node.process.url));
  onEnd(() => proxy.close());
  const sms = await startSmsSimulator(() => ({ siteName: 'Sobat', publicUrl: proxy.url }));
  onEnd(() => sms.close());

  const settings = {
    ...sms.settings,
    SECRET_KEY: newSecretKey(),
    DATABASE_URL: await createMysqlDatabase(mysql.url, 'sobat'),
    PUBLIC_URL: proxy.url,
    TRUSTED_PROXIES: '1',
    METRICS_TOKEN: newToken(),
    ...settingsOf({ ...bucket, endpoint: storeLine.url }),
    ...(await startGateway(proxy.url, onEnd)),
  };
  nodes.push(...(await Promise.all([1, 2].map(() => startNode(settings, smtp.url, onEnd)))));

  // For adding staff and looking at what is stored. It serves nothing and runs no jobs.
  const office = await createSobat();
  onEnd(() => office.close());
  const site = await openSite(
    readConfig({ ...settings, ...settingsOf(bucket), DATA_DIR: office.folder }, 'live'),
  );
  onEnd(() => site.close());
  await requireAuthenticator(site.app, 'system', false);

  return {
    mysql,
    storeLine,
    sms,
    nodes,
    settings,
    app: site.app,
    visitor: createCaller(proxy.url),
    as: (token?: string, headers?: Record<string, string>) =>
      createCaller(proxy.url, token, headers),
    mailTo: (address: string) =>
      smtp.received
        .filter(({ recipients }) => recipients.includes(address))
        .map(({ mail }) => mail),
  };
}
