import type { KeyboardEvent } from 'react';

/** In a text area Enter starts a new line, so Ctrl+Enter (or Cmd+Enter) sends the form. */
export function submitOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  // A click, since a busy button ignores one.
  event.currentTarget.form?.querySelector<HTMLElement>('[type=submit]')?.click();
}
