/** The oldest browsers that the portal and the console work in. Phones' editions share the numbers. */
export const OLDEST_BROWSERS = { chrome: '100', firefox: '115', safari: '15.4' };

/** The same, as the bundler takes it. It rewrites newer syntax, and adds no missing feature. */
export const BUILD_TARGET = [
  ...Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
