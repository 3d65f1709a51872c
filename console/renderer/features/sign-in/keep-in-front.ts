const focusStart = (within: Element | undefined) =>
  within?.querySelector<HTMLElement>('[data-autofocus]')?.focus();

/** Opens a modal and keeps it the topmost one. Returns a function that closes it. */
export function keepInFront(dialog: HTMLDialogElement): () => void {
  const focusedBefore = document.activeElement;
  function raise() {
    dialog.showModal();
    focusStart(dialog);
  }
  raise();
  dialog.addEventListener('close', raise);

  // The hidden page may open a dialog of its own, to say that a decision was refused.
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target !== dialog)) dialog.close();
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });

  return () => {
    observer.disconnect();
    dialog.removeEventListener('close', raise);
    dialog.close();
    // The page can take the focus back only once it is shown again.
    queueMicrotask(() => {
      if (focusedBefore instanceof HTMLElement) focusedBefore.focus();
      if (!document.activeElement?.closest('dialog[open]'))
        focusStart([...document.querySelectorAll('dialog[open]')].at(-1));
    });
  };
}
