export const GENDERS = ['Male', 'Female', 'other'] as const;
export type Gender = (typeof GENDERS)[number];

export const MARRIAGE_STATUSES = ['Single', 'Married', 'Widowed', 'Divorced', 'Separated'] as const;
export type MarriageStatus = (typeof MARRIAGE_STATUSES)[number];

export const BLOOD_GROUPS = ['A+', 'A-', 'B+', 'B-', 'AB+', 'AB-', 'O+', 'O-'] as const;

export const MANAGED_BY = ['self', 'parent', 'sibling', 'relative'] as const;

export const DIETS = ['vegetarian', 'eggetarian', 'nonVegetarian', 'vegan', 'jain'] as const;
export type Diet = (typeof DIETS)[number];

export const MANGAL = ['no', 'yes', 'partial', 'unknown'] as const;

export const NADIS = ['adi', 'madhya', 'antya'] as const;
export const GANS = ['deva', 'manushya', 'rakshasa'] as const;

/** `yes` does not say where the children live, as a bureau's register seldom does. */
export const CHILDREN = ['none', 'livingWithMe', 'livingApart', 'yes'] as const;

export const DISABILITIES = ['none', 'physical', 'sight', 'hearingOrSpeech', 'other'] as const;

/** Of smoking and drinking. */
export const HABITS = ['no', 'occasionally', 'yes'] as const;

// prettier-ignore
export const RESIDENCE_STATUSES = [
  'citizen', 'permanentResident', 'workVisa', 'studentVisa', 'otherVisa',
] as const;

// prettier-ignore
export const WORK_FIELDS = [
  'Agriculture', 'Arts and media', 'Banking and finance', 'Construction', 'Defence and police',
  'Education', 'Government', 'Healthcare', 'Hotels and travel', 'IT', 'Law', 'Manufacturing',
  'Research', 'Trade', 'Transport',
] as const;

/** Whether a member takes part in horoscope matching. */
export const GUNA_MILAN = ['yes', 'no'] as const;

/** "B.E." gives `education.BE`, since i18next would split the key at each dot. */
export const choiceKey = (kind: string, value: string) => `${kind}.${value.replace(/\W/g, '')}`;
