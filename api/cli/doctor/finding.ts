/** A fault stops some part of the site from working. A warning is a risk, or work to be done. */
export interface Finding {
  level: 'ok' | 'warning' | 'fault';
  /** Unless all is well, it says what to do. */
  text: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const fault = (text: string): Finding => ({ level: 'fault', text });

export const notChecked = (until: string) => warning(`Not checked until ${until}.`);

/** A list of `condition && text`. */
type Texts = (string | false | null | undefined)[];
export const warningsAmong = (texts: Texts) => texts.flatMap((text) => (text ? warning(text) : []));
export const faultsAmong = (texts: Texts) => texts.flatMap((text) => (text ? fault(text) : []));
