import type { TFunction } from 'i18next';
import type { Host } from './host.ts';

const PHONE = /^tel:(\+?\d{3,15})$/;
/** What follows `?` is dropped: it could add recipients or, in some mail programs, attach a file. */
const MAIL = /^mailto:([\w.+'-]+@[a-z\d.-]+)(\?|$)/i;
const WHATSAPP = /^https:\/\/wa\.me\/\d*\?text=[^&#]*$/;

/** Hands a phone number, an e-mail address or a WhatsApp message to the system. Any other link goes nowhere. */
export async function openLink(host: Host, t: TFunction<'console-native'>, url: string) {
  if (WHATSAPP.test(url)) return host.openExternal(url);
  const plain = url.replace(/%40/g, '@').replace(/%2B/gi, '+');
  const phone = PHONE.exec(plain.replace(/%20|[ ()-]/g, ''))?.[1];
  const contact = phone ?? MAIL.exec(plain)?.[1];
  if (!contact) return;
  try {
    await host.openExternal(`${phone ? 'tel' : 'mailto'}:${contact}`);
  } catch {
    const detail = phone ? t('link.noPhoneProgram') : t('link.noMailProgram');
    await host.showMessage({ type: 'info', message: contact, detail, buttons: [t('ok')] });
  }
}
