import { mutate } from 'swr';
import type { Additions } from '#shared/contracts/calls/site/additions.ts';
import { ADDITIONS_KEY } from '#shared/ui/profile/use-additions.ts';

/** Shows the lists as a change left them. After a failure they are read again, as they may have moved on. */
export async function adopt(change: Promise<Additions>): Promise<void> {
  try {
    await mutate(ADDITIONS_KEY, await change, { revalidate: false });
  } catch (error) {
    void mutate(ADDITIONS_KEY);
    throw error;
  }
}
