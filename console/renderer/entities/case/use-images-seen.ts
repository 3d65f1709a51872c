import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { documentSides, useDocument } from './documents.ts';
import { useShown } from './use-shown.ts';

/**
 * Approving publishes every photo, so it waits until they and the document's front are `seen`.
 * Rejecting waits only until the front is `settled`: on screen, or known not to load.
 */
export function useImagesSeen(member: MemberRecord) {
  const [front] = documentSides(member);
  const photos = member.photoDetails?.photos.map(({ url }) => url) ?? [];
  const { shown, seen, onShown } = useShown(front ? [front, ...photos] : photos);
  const { error } = useDocument(front);
  return { seen, settled: !front || shown.includes(front) || error !== undefined, onShown };
}
