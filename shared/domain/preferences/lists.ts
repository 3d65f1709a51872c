export const listItems = (text: string) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export const listText = (items: readonly string[]) => [...new Set(items)].join(', ');
