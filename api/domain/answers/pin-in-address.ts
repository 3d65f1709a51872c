/** The two halves of a PIN code that is the last figure of an address. */
export const PIN_CODE = /(?<!\d ?)([1-8]\d\d) ?(\d{3})(?! ?\d)(?=\D*$)/;
