import { useLocation } from 'react-router-dom';

/** Links that we send keep their secret after the `#`, which a browser never sends to a server. */
export function useLinkSecret(name: string): string | null {
  return new URLSearchParams(useLocation().hash.slice(1)).get(name);
}
