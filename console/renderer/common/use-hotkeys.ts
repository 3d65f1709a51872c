import { useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { keyName } from './key-name.ts';

/** Someone who dictates, or who hits keys by accident, can switch the shortcuts off. */
export const useHotkeysOn = create(persist(() => ({ on: true }), { name: 'sobat_console_keys' }));

const TYPING = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])';

/** Whether a press may be a shortcut at all: a bare key, and not one that is being typed. */
export function isCommand(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  return !(event.target instanceof Element && event.target.closest(TYPING));
}

/**
 * Single-key shortcuts, by `keyName`. They are off while a dialog or a menu is open, and a held key
 * counts once unless `repeat` is set.
 */
export function useHotkeys(
  keys: Record<string, (() => unknown) | false | undefined>,
  { repeat = false } = {},
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = keys[keyName(event)];
    if (!action || event.defaultPrevented || !isCommand(event)) return;
    if (!useHotkeysOn.getState().on || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (repeat || !event.repeat) action();
  });

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
