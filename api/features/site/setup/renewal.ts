import { addYears, DAY, dayInIndia, HOUR, startOfDay } from '#shared/domain/calendar.ts';
import { formatDate } from '#shared/domain/format.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import type { Scope } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';

const LAST_DAYS = 7;

/** `null` unless the bureau's registration is nearly due for renewal, or past it. */
export async function renewalDue(scope: Scope) {
  const { registeredOn } = (await siteSettings(scope)).site;
  if (!registeredOn) return null;
  const { years, reminderDays } = scope.config.registration;
  const due = addYears(startOfDay(registeredOn), years);
  const daysLeft = (due - startOfDay(dayInIndia(scope.now()))) / DAY;
  return daysLeft > reminderDays ? null : { dueOn: dayInIndia(due), daysLeft };
}

/** In every language, because the site does not know who reads the office's mail. */
function letterAbout(site: string, url: string, dueOn: string, isOverdue: boolean) {
  const inEach = (part: 'subject' | 'due' | 'overdue') =>
    LANGUAGES.map((language) => {
      const replace = { site, url, day: formatDate(dueOn, language) };
      return textsIn(language)(`api-mail:registration.${part}`, { replace });
    });
  return {
    subject: inEach('subject').join(' · '),
    text: `${inEach(isOverdue ? 'overdue' : 'due').join('\n\n')}\n`,
  };
}

/** Staff have no email addresses, so it writes to the office's own, once at each of three stages. */
export const remindOfRegistration = defineBatchedRoutine(
  'site.remindOfRegistration',
  HOUR,
  async (app) => {
    const { name, supportEmail } = (await siteSettings(app)).site;
    const renewal = await renewalDue(app);
    if (!renewal || !supportEmail || !app.mailer) return false;

    const { dueOn, daysLeft } = renewal;
    const stage = daysLeft < 0 ? 'overdue' : daysLeft <= LAST_DAYS ? 'soon' : 'early';
    const id = `registration-${dueOn}-${stage}`;
    if ((await readStored(app.db, 'registrationReminder')) === id) return false;

    const letter = letterAbout(name, app.config.publicUrl, dueOn, stage === 'overdue');
    await transact(app, async (tx) => {
      await writeStored(tx.db, 'registrationReminder', id);
      await sendMail.enqueue(tx, { id, to: supportEmail, ...letter });
    });
    return false;
  },
);
