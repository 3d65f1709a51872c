import { useEffect, useRef } from 'react';
import { CollisionNotice } from '../collision-notice.tsx';
import { useDetailSections } from './use-detail-sections.ts';
import type { DraftedDetails } from './use-drafted-details.ts';

export function DetailsCollisions({ form: { seen, collisions } }: { form: DraftedDetails }) {
  const saved = useDetailSections(seen)
    .flatMap(({ rows }) => rows)
    .filter(({ path }) => collisions.includes(path));
  // These forms are long, and Save may be far from the top.
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    place.current?.scrollIntoView({ block: 'center' });
  }, [collisions]);
  if (saved.length === 0) return null;
  return (
    <div ref={place}>
      <CollisionNotice saved={saved} />
    </div>
  );
}
