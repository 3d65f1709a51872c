import { LANGUAGES, type Language } from '../domain/languages.ts';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const NAMES = `Chrome ${chrome}, Safari (iOS) ${safari}, Firefox ${firefox}`;

/** Shown all together, because choosing a language needs the scripts. */
const TEXTS: Record<Language, string> = {
  en: `This browser is too old for this site. Please update it, or use another phone or computer. These and later versions work: ${NAMES}.`,
  hi: `यह ब्राउज़र इस साइट के लिए बहुत पुराना है। कृपया इसे अपडेट करें, या दूसरा फ़ोन या कंप्यूटर इस्तेमाल करें। ये और इनके बाद के वर्ज़न चलते हैं: ${NAMES}।`,
  mr: `हा ब्राउझर या साइटसाठी खूप जुना आहे. कृपया तो अपडेट करा, किंवा दुसरा फोन किंवा संगणक वापरा. या आणि यांनंतरच्या आवृत्त्या चालतात: ${NAMES}.`,
};

/**
 * Only a browser that is new enough understands the rule that hides the notice, so no script is
 * needed. `@layer` came with Safari 15.4, `plus-lighter` with Chrome 100, and
 * `animation-composition` with Firefox 115.
 */
const STYLE = [
  '#old-browser{padding:8px 16px;background:#fdf0d2;color:#2e1a1a;font:16px/1.5 sans-serif}',
  '#old-browser p{margin:8px 0}',
  '@layer{@supports (mix-blend-mode:plus-lighter) and',
  ' ((not (-moz-appearance:none)) or (animation-composition:add)){#old-browser{display:none}}}',
].join('');

const paragraphs = LANGUAGES.map((language) => `<p lang="${language}">${TEXTS[language]}</p>`);

/** Puts the notice at the top of a built page. */
export const withOldBrowserNotice = (html: string) =>
  html
    .replace('</head>', `<style>${STYLE}</style></head>`)
    .replace(
      '<body>',
      `<body><div id="old-browser" role="alert" data-nosnippet>${paragraphs.join('')}</div>`,
    );
