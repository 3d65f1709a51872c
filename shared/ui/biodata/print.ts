/** Resolves when the type and the photos of these pages have arrived. */
export async function pagesReady(pages: HTMLElement[]): Promise<void> {
  const pictures = pages.flatMap((page) => [...page.querySelectorAll('img')]);
  await Promise.all([document.fonts.ready, ...pictures.map((picture) => picture.decode())]);
}

export async function printPages(pages: HTMLElement[], name: string): Promise<void> {
  await pagesReady(pages);
  // A browser names the PDF after the page's title.
  const { title } = document;
  addEventListener('afterprint', () => void (document.title = title), { once: true });
  document.title = name;
  print();
}
