/** Two leaves of one sprig leaning together under a marigold bud. Inline, so it costs no request. */
export const BUILT_IN_LOGO =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 48 48'%3E" +
  "%3Crect width='48' height='48' rx='13' fill='%237a1730'/%3E" +
  "%3Cpath d='M23 39C12 37 7 28 9 18c9 2 15 9 14 21ZM25 39c11-2 16-11 14-21-9 2-15 9-14 21Z' fill='%23fdf8ef'/%3E" +
  "%3Cpath d='M24 7c6 6 6 12 0 18-6-6-6-12 0-18Z' fill='%23eda51f'/%3E%3C/svg%3E";
