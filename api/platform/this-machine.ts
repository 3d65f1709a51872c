/** Whether traffic to or from `host` never leaves this machine. An IPv6 host may be in brackets. */
export const isThisMachine = (host: string) =>
  ['localhost', '127.0.0.1', '::1', '[::1]'].includes(host.toLowerCase());
