import { toast } from './toast.ts';

/** Puts `text` on the clipboard, and says whether the browser allowed it. */
export async function copyText(text: string, say: { done: string; failed: string }): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(say.done);
  } catch {
    toast.error(say.failed);
  }
}
