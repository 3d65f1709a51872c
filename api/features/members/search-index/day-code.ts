/** 1995-06-05 as 19950605. */
export const dayCode = (day: string) => Number(day.replaceAll('-', ''));
