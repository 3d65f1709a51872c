/** What a member says or agrees to, in the order in which it is asked. */
export const OWN_PURPOSES = ['eligible', 'truthful', 'profile', 'identityCheck'] as const;
export type OwnPurpose = (typeof OWN_PURPOSES)[number];

/** `candidate` is the consent of the person to be married, where a relative runs the profile. */
export const PURPOSES = [...OWN_PURPOSES, 'candidate'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The other two are declarations, which end only with the account. */
export const WITHDRAWABLE = ['profile', 'identityCheck'] as const;

/**
 * The version of each purpose's words, pinned by a test. Raising one asks every member again.
 * `truthful` accepts the terms and the privacy policy, so their words count as its own.
 */
export const CONSENT_VERSIONS: Record<Purpose, number> = {
  eligible: 1,
  truthful: 3,
  profile: 1,
  identityCheck: 1,
  candidate: 1,
};

export const CONSENT_ANSWERS = ['given', 'refused'] as const;
export type ConsentAnswer = (typeof CONSENT_ANSWERS)[number];

/** `familyBrowser` is the candidate's link, opened where the account itself was signed in. */
export const CONSENT_CHANNELS = ['signUp', 'account', 'link', 'familyBrowser', 'staff'] as const;
export type ConsentChannel = (typeof CONSENT_CHANNELS)[number];

/** How staff had the candidate's agreement. */
export const AGREEMENT_METHODS = ['phone', 'inPerson', 'paper'] as const;
export type AgreementMethod = (typeof AGREEMENT_METHODS)[number];

export const CONSENT_STATES = [...CONSENT_ANSWERS, 'outdated', 'missing'] as const;

export const CANDIDATE_LINK_DAYS = 14;
