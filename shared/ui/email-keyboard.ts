/** For a `TextField` that takes an email address. */
export const EMAIL_KEYBOARD = {
  inputMode: 'email',
  autoCapitalize: 'none',
  spellCheck: false,
} as const;
