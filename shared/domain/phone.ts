// A stored mobile number is ten digits in India, and in E.164 form elsewhere. The office also keeps
// landlines, as they are dialled in India.

/** With its country code, as a `tel:` link needs it. */
export const dialled = (phone: string) => phone.replace(/^0?(\d{10})$/, '+91$1');

/** The codes of one or two digits. Every other has three. */
const COUNTRY_CODE = /^\+(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;

/** 98765 43210, or +1 469 555 0142. */
export function formatMobile(mobile: string): string {
  const code = COUNTRY_CODE.exec(mobile)?.[0];
  if (!code) return mobile.replace(/^(\d{5})(\d{5})$/, '$1 $2');
  const national = mobile.slice(code.length);
  const groups = /^(\d{2,})(\d{3})(\d{4})$/.exec(national) ?? /^(\d+)(\d{4})$/.exec(national);
  return [code, ...(groups?.slice(1) ?? [national])].join(' ');
}
