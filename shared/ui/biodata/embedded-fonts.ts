import { withScriptTimeout } from '../script-timeout.ts';

const FONT_FILE = /url\("?([^")]+)"?\)/;

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(new Error('A font could not be read.')));
    reader.readAsDataURL(blob);
  });
}

async function embed({ cssText, parentStyleSheet }: CSSRule): Promise<string> {
  const address = FONT_FILE.exec(cssText)?.[1];
  if (!address || address.startsWith('data:')) return cssText;
  const response = await withScriptTimeout(
    fetch(new URL(address, parentStyleSheet?.href ?? location.href)),
  );
  if (!response.ok) throw new Error('A font did not arrive.');
  return cssText.replace(address, await dataUrlOf(await response.blob()));
}

/**
 * The page's `@font-face` rules, each with its file inside it. modern-screenshot would find the
 * files through a `<base>` element, which our content policy forbids.
 */
export async function embeddedFonts(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule);
  return (await Promise.all(faces.map(embed))).join('\n');
}
