import { readSetting, wholeNumber, type Environment } from './reader.ts';

export const readInvitationsPerHour = (env: Environment) =>
  readSetting(env, 'INVITATIONS_PER_HOUR', wholeNumber(1, 10_000)) ?? 200;
