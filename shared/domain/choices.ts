export const GENDERS = ['Male', 'Female', 'other'] as const;
export type Gender = (typeof GENDERS)[number];

export const MARRIAGE_STATUSES = ['Single', 'Married', 'Widowed', 'Divorced', 'Separated'] as const;
export type MarriageStatus = (typeof MARRIAGE_STATUSES)[number];

export const BLOOD_GROUPS = ['A+', 'A-', 'B+', 'B-', 'AB+', 'AB-', 'O+', 'O-'] as const;

export const MANAGED_BY = ['self', 'parent', 'sibling', 'relative'] as const;

export const DIETS = ['vegetarian', 'eggetarian', 'nonVegetarian', 'vegan', 'jain'] as const;
export type Diet = (typeof DIETS)[number];

export const MANGAL = ['no', 'yes', 'partial', 'unknown'] as const;
export type Mangal = (typeof MANGAL)[number];

/** Whether a member takes part in horoscope matching. */
export const GUNA_MILAN = ['yes', 'no'] as const;

/** "B.E." gives `education.BE`, since i18next would split the key at each dot. */
export const choiceKey = (kind: string, value: string) => `${kind}.${value.replace(/\W/g, '')}`;
