import type { Caller } from '#api/testing/caller.ts';

export const biodataOf = (firstName: string, mobile = '9000071101', born = '14/02/1999') =>
  [
    `Name: ${firstName} Sanjay Kale`,
    `Date of Birth: ${born}`,
    'Height: 5 ft 4 in',
    'Education: B.Com',
    "Father's Name: Sanjay Kale",
    `Mobile: ${mobile}`,
  ].join('\n');

export const sendBiodata = (by: Caller, fileName: string, content: string | Buffer, more = {}) =>
  by.upload('', Buffer.from(content), { fileName, ...more }, '/admin/drafts/add');
