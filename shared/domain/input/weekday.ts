const ENGLISH = '(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?';
const ROMAN = '(?:ravi|som|mangal|budh|guru|shukra|shani)[vw]aa?r';
const DEVANAGARI = '(?:रव[िी]|इत|सोम|मंग[ळल]|ब[ुू]ध|गुर[ुू]|वीर|बृहस्पति|श[ुू]क्र|शन[िी]) ?वारी?';
const WEEKDAY = new RegExp(
  `(?:\\( ?| |^|([^\\p{L}\\p{M}]))(?:वार[ :-]*)?(?:${ENGLISH}|${ROMAN}|${DEVANAGARI})(?![\\p{L}\\p{M}]) ?\\)?`,
  'u',
);

/**
 * Plain text without the weekday that a biodata puts beside a date or a time. It is not checked
 * against the date, because an almanac's day runs from sunrise to sunrise.
 */
export const withoutWeekday = (text: string) =>
  WEEKDAY.test(text) ? text.replace(WEEKDAY, '$1 ').replace(/^[ ,./-]+|[ ,./-]+$/g, '') : text;
