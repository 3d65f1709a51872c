import { readDemoConfig } from '#api/demo/demo-config.ts';
import { drawAhead, drawnStorage } from '#api/demo/seed/drawn-storage.ts';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { seedDemo } from '#api/demo/seed/seed-demo.ts';
import { waitForQueuedCodes } from '#api/demo/sms/inbox-page.ts';
import { startStandIns } from '#api/demo/stand-ins.ts';
import { readEnvironment } from '#api/app/environment.ts';
import { withSite } from '#api/app/open-site.ts';
import { runSite } from '#api/app/run-site.ts';
import { say } from './terminal.ts';

function sayWelcome(url: string) {
  const { owner, reviewer, support, man, woman, family } = DEMO_LOGINS;
  say(
    'The Sobat demo is ready. Its people are invented, and no money, e-mail or SMS moves.',
    '',
    `  Portal    ${url}`,
    `            a man ${man}, a woman ${woman}, a family of two ${family}`,
    `  Console   ${url}/admin`,
    `            owner ${owner}, reviewer ${reviewer}, support ${support}`,
    `  Mailbox   ${url}/dev/mail`,
    `  SMS       ${url}/dev/sms`,
    '',
    `Every password is ${DEMO_PASSWORD}. Press Ctrl+C to stop.`,
  );
}

export async function runDemo(members: number) {
  const config = readDemoConfig(readEnvironment());
  const { mailbox, sms, pages, close } = await startStandIns(config, Date.now);
  const reporting = setInterval(() => void sms.sendReports(), 1000);
  try {
    await withSite(config, { mailer: mailbox.mailer }, async ({ app }) => {
      await seedDemo(app, members);
      app.storage = drawnStorage(app);
      const { url, stopped } = await runSite(app, [waitForQueuedCodes(app), ...pages]);
      sayWelcome(url);

      const drawing = new AbortController();
      await Promise.all([drawAhead(app, drawing.signal), stopped.finally(() => drawing.abort())]);
    });
  } finally {
    clearInterval(reporting);
    await close();
  }
}
