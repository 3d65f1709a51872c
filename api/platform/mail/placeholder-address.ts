// Every member's row needs an address of its own, and many who are imported come with none.
// No mail can be delivered under `.invalid` (RFC 2606).
const DOMAIN = '@no-email.invalid';

export const placeholderAddress = (uniqueName: string) => `${uniqueName}${DOMAIN}`;

export const isPlaceholderAddress = (address: string) => address.endsWith(DOMAIN);
