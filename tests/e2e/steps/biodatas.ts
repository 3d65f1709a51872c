import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { drawPortrait } from '#api/demo/drawings/portrait.ts';
import { rasterise } from '#api/demo/drawings/rasterise.ts';
import { fileOf } from './people.ts';

/** An invented biodata, as it is forwarded on WhatsApp. */
export const MARATHI_BIODATA = readFileSync(
  new URL('../samples/marathi-biodata.txt', import.meta.url),
  'utf8',
);

const LINES = [
  'Name: Ketaki Madhav Ranade',
  'Gender: Female',
  'Date of birth: 9 March 1998',
  'Place of birth: Sangli',
  'Marital status: Never married',
  'Religion: Hindu',
  'Height: 160 cm',
  'Education: MBA',
  "Father's name: Madhav Ranade",
  "Mother's name: Anjali Ranade",
  'Address: 7 Parijat Society, Kothrud, Pune 411038',
  'Mobile: 90000 70201',
  'Expectations: age 28 to 32',
];

/** A picture of an invented biodata, with a portrait beside the text. */
export async function picturedBiodata(browser: Browser) {
  const portrait = await rasterise(drawPortrait({ seed: 3, gender: 'Female', age: 25 }), 'jpeg');
  const page = await browser.newPage({ viewport: { width: 1200, height: 1100 }, isMobile: false });
  await page.setContent(`
    <body style="margin: 70px; font: 30px/2 sans-serif">
      <img src="data:image/jpeg;base64,${portrait.toString('base64')}" width="300" style="float: right">
      <b>BIODATA</b><br>${LINES.join('<br>')}
    </body>`);
  const picture = await page.screenshot();
  await page.close();
  return fileOf('biodata.png', 'image/png', picture);
}
