/** Whether `navigator.share` failed only because the person closed the share sheet. */
export const isCancelled = (error: unknown) =>
  error instanceof DOMException && error.name === 'AbortError';
