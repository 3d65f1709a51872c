import { useEffect, useEffectEvent, type KeyboardEvent as ReactKeyboardEvent } from 'react';

/** Enter moves on to the next input, as in a spreadsheet, unless a pick list has used it. */
export function moveOnEnter(event: ReactKeyboardEvent<HTMLElement>): void {
  const { target, currentTarget, key, ctrlKey, metaKey, nativeEvent } = event;
  if (key !== 'Enter' || ctrlKey || metaKey || nativeEvent.isComposing) return;
  if (event.defaultPrevented || !(target instanceof HTMLElement)) return;
  if (!target.matches('input, select') || target.closest('dialog')) return;
  event.preventDefault();
  const inputs = [...currentTarget.querySelectorAll<HTMLElement>('input, select, textarea')];
  const isSameChoice = (other: HTMLElement) =>
    other.matches('[type=radio]') && other.getAttribute('name') === target.getAttribute('name');
  for (const next of inputs.slice(inputs.indexOf(target) + 1)) {
    if (isSameChoice(next)) continue;
    // One that is hidden or disabled does not take the focus.
    next.focus();
    if (document.activeElement === next) return;
  }
}

/** Escape leaves an input, so that a page's single-key shortcuts work again. */
export function leaveOnEscape({ key, target, defaultPrevented }: ReactKeyboardEvent): void {
  if (key !== 'Escape' || defaultPrevented || !(target instanceof HTMLElement)) return;
  if (target.matches('input, select, textarea') && !target.closest('dialog')) target.blur();
}

/** Ctrl+Enter (or Cmd+Enter) anywhere but in a dialog or another form, such as the fee's. */
export function useSaveKey(save: () => unknown): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
    if (event.target instanceof Element && event.target.closest('form, dialog')) return;
    event.preventDefault();
    save();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
