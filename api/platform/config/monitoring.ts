import { matching, readSetting, wholeNumber, type Environment } from './reader.ts';

const token = matching('at least 24 letters, digits or signs, with no spaces', /^[!-~]{24,}$/);

/** What a load balancer and a monitor need. */
export const readMonitoring = (env: Environment) => ({
  /** With none, there are no metrics. */
  metricsToken: readSetting(env, 'METRICS_TOKEN', token) ?? null,
  /** How long a server that was told to stop goes on serving, while it says that it is not ready. */
  drainSeconds: readSetting(env, 'DRAIN_SECONDS', wholeNumber(0, 300)) ?? 0,
});
