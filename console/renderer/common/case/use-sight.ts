import { useState } from 'react';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { documentSides, useDocument } from './documents.ts';

/** Nobody approves a document that is not on screen. One that will not load can be rejected. */
export function useSight(member: MemberRecord) {
  const [front] = documentSides(member);
  const [painted, setPainted] = useState<string>();
  const { error } = useDocument(front);
  const seen = front === undefined || painted === front;
  return { seen, settled: seen || error !== undefined, onPainted: () => setPainted(front) };
}
