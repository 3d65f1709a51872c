import { readSetting, wholeNumber, type Environment } from './reader.ts';

export const readDailyInterests = (env: Environment) =>
  readSetting(env, 'DAILY_INTERESTS', wholeNumber(1, 10_000)) ?? 20;
