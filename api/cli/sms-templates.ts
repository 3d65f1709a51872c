import { Command } from 'commander';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { SMS_TEMPLATES } from '#shared/domain/sms.ts';
import { templateSetting } from '#api/platform/config/sms.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { SAMPLE_VALUES, templateText, VARIABLES } from '#api/platform/sms/templates.ts';
import { withLiveSite } from './live-site.ts';
import { say } from './terminal.ts';

/** Each part is charged for. One holds 160 characters, or 70 if any is not plain Latin. */
function partsOf(text: string): number {
  const [alone, whenSplit] = /^[\n -~]*$/.test(text) ? [160, 153] : [70, 67];
  return text.length <= alone ? 1 : Math.ceil(text.length / whenSplit);
}

export const smsTemplatesCommand = new Command('sms-templates')
  .description('print the text messages to register with DLT and MSG91, in each language')
  .action(() =>
    withLiveSite(async ({ app }) => {
      const { publicUrl } = app.config;
      if (!publicUrl) throw new OperatorError('Set PUBLIC_URL first: the messages name it.');
      const sender = { siteName: (await siteSettings(app)).site.name, publicUrl };
      say(
        'Register each as "Service Implicit", and Hindi and Marathi as Unicode. Only English is required.',
        `List ${new URL(publicUrl).hostname} among your DLT links, or the carriers will reject the messages.`,
      );
      for (const template of SMS_TEMPLATES) {
        const { name, type } = VARIABLES[template];
        for (const language of LANGUAGES) {
          const text = (value: string) => templateText(sender, template, language, value);
          const sample = text(SAMPLE_VALUES[template]);
          say('', `==== ${templateSetting(template, language)} ====`);
          say('-- For DLT:', text(`{#${type}#}`), '-- For MSG91:', text(`##${name}##`));
          say(`-- A sample, charged as ${partsOf(sample)} SMS:`, sample);
        }
      }
    }),
  );
