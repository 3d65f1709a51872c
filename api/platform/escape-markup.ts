/** Makes text safe in HTML and XML, between tags and inside quoted attributes. */
export const escapeMarkup = (text: string) =>
  text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
