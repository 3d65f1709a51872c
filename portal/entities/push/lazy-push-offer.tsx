import { Suspense, useEffect, useState, type ComponentType } from 'react';
import type { PushOfferProps } from './push-offer.tsx';

/** Fetches the offer after the page has shown, and only in a browser. If that fails, there is none. */
export function LazyPushOffer(props: PushOfferProps) {
  const [loaded, setLoaded] = useState<{ default: ComponentType<PushOfferProps> }>();
  useEffect(() => {
    import('./push-offer.tsx').then(setLoaded, () => {});
  }, []);
  return <Suspense>{loaded && <loaded.default {...props} />}</Suspense>;
}
