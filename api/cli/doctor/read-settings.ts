import { readConfig, type Config } from '#api/platform/config/config.ts';
import type { Environment } from '#api/platform/config/reader.ts';
import { OperatorError } from '#api/platform/operator-error.ts';

export interface Settings {
  /** With defaults or stand-ins for the bad ones: ask `isBad` before acting on any part of it. */
  config: Config;
  /** What is wrong with each bad one, by name. */
  problems: Map<string, string>;
  isBad: (names: RegExp) => boolean;
  /** Every name that Sobat looked for. */
  asked: Set<string>;
}

/** For a setting that others require, so that those after it are read too. */
const STAND_INS: Environment = {
  TRUSTED_PROXIES: '1',
  PHONEPE_ENV: 'sandbox',
  GST_SAC: '999999',
  S3_ENDPOINT: 'https://unset.invalid',
};
const standInFor = (name: string) => STAND_INS[name] ?? 'unset';

/** `readConfig` stops at the first bad setting. This sets that one aside, and reads again. */
export function readSettings(given: Environment): Settings {
  const env = { ...given };
  const problems = new Map<string, string>();
  const asked = new Set<string>();
  let lastAsked = '';
  const watched = new Proxy(env, {
    get(target, name: string) {
      asked.add((lastAsked = name));
      return target[name];
    },
  });
  const isBad = (names: RegExp) => [...problems.keys()].some((name) => names.test(name));

  for (;;) {
    try {
      return { config: readConfig(watched, 'live'), problems, isBad, asked };
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      const named = /^([A-Z][A-Z\d_]+) must/.exec(error.message)?.[1];
      const name = named ?? lastAsked;
      if (problems.has(name) && env[name] === standInFor(name)) throw error;
      if (!problems.has(name))
        problems.set(name, named ? error.message : `${name}: ${error.message}`);
      env[name] = env[name]?.trim() ? undefined : standInFor(name);
    }
  }
}
