import { NO_AGREEMENT, Story } from '#api/features/site/stories/model.ts';
import type { Carrying } from './carrying.ts';

/** A story that was erased since is erased again, and one that was changed comes back unpublished. */
export async function carryStories({ scope: { db }, replaced }: Carrying): Promise<number> {
  const versions = new Map<string, number>();
  for await (const rows of replaced.rows<Story>('success_stories')) {
    for (const { publicId, version } of rows) versions.set(publicId, version);
  }
  let carried = 0;
  for (const { id, publicId, version } of await Story.query(db)) {
    if (versions.get(publicId) === version) continue;
    const wasErased = replaced.isWhole && !versions.has(publicId);
    const story = Story.query(db).findById(id);
    carried += await (wasErased ? story.delete() : story.patch(NO_AGREEMENT));
  }
  return carried;
}
