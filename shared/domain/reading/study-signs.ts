import { commaList } from './words.ts';

const ORDINALS = commaList(`1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, first, second, third, fourth,
  I, II, III, IV, Ist, IInd, IIIrd, IVth, प्रथम, द्वितीय, तृतीय, पहिले, दुसरे, तिसरे, पहिल्या, दुसऱ्या,
  तिसऱ्या`);
const UNITS = commaList('year, yr, sem, semester, वर्ष, वर्षात, वर्षाला');
const yearsCalled = (words: string[]) =>
  words.flatMap((word) => UNITS.map((unit) => `${word} ${unit}`)).join(', ');

/** Words that are no degree, but bear on one. */
export const SIGNS = {
  /** The degree before or after it is not finished. */
  underWay: `pursuing, persuing, perusing, pursue, studying, doing, to do, appearing, preparing,
    preparation, planning, will complete, admitted, enrolled, student of, not, non, semi qualified,
    under, below, FY, SY, ${yearsCalled(ORDINALS)}, अध्ययनरत`,
  /** The same, unless the phrase says that it was passed. */
  lastYear: `final, TY, ${yearsCalled(commaList('final, last, अंतिम, शेवटचे, शेवटच्या'))}`,
  /** The degree before it is not finished. */
  unfinished: `fail, failed, appear, appeared, incomplete, not completed, not complete, not passed,
    not cleared, dropout, dropped, drop, discontinued, ongoing, going on, running, in progress,
    in process, awaited, awaiting, expected, pending, ATKT, backlog, student, candidate, aspirant,
    entrance, to be completed, app, appd, previous, part 1, part 2, part I, part II, नापास, अनुत्तीर्ण,
    फेल, अपूर्ण, अधूरी, अधूरा, सुरू, सुरु, चालू, चालु, शिकत, करत, जारी, कर रही, कर रहा, कर रहे, तयारी,
    तैयारी, अपियर, ॲपिअर, नाही, नहीं`,
  /** The same, of the degrees in `ONLY_OF`. */
  research: 'scholar, thesis, registered, reg',
  stage: `article, articleship, finalist, IPCC, CPT, foundation, level 1, level 2, level I, level II,
    L1, L2`,
  /** Courses, examinations and plain words in which a degree's letters appear or might be seen. */
  other: `MS-CIT, MS Office, MS Excel, MS Word, MS PowerPoint, MS Access, MS SQL, MS Project,
    MS Off, MS Paint, MS Outlook, MS Azure, MS Windows, MS-DOS, no backlog, backlog cleared,
    Engineering course, Medical course, Medical lab, Medical coding, Medical store, Non-medical,
    MS Dynamics, MS University, MS University of Baroda, MS Board, MS College, MD University,
    MD College, DM College, एमएस-सीआयटी, एमएस-सीआईटी, एमएस ऑफिस, Tally, CCC, typing,
    App development, Android app, Mobile app,
    MPSC, UPSC, NET, SET, GATE, NEET, TET, CTET, CAT, GRE, IELTS, SSC CGL, SSC CHSL, SSC GD,
    एमपीएससी, यूपीएससी, स्पर्धा परीक्षा, PG College, Degree College, Inter College, Medical College,
    Engineering College, CA firm, CA office, should be, must be, to be, will be, can be, may be,
    like me, as me, than me, with me`,
};

/** "Ph.D. registered" is under way, but "GNM, registered nurse" and "B.Com, IPCC" are finished. */
export const ONLY_OF: Record<string, readonly string[]> = {
  research: ['Ph.D.', 'M.Phil.'],
  stage: ['CA', 'CS', 'CMA', 'CFA', 'ACCA'],
};

const LONGEST_COURSE_YEARS = 6;

/** Results are out by July. A figure further off is something else, as in "B.E. 2020 - 85%". */
function isStillToCome(year: number): boolean {
  const now = Date.now();
  return now < Date.UTC(year, 6) && now >= Date.UTC(year - LONGEST_COURSE_YEARS, 0);
}

/** Rewrites what only its dots, its case or the calendar can tell, since words carry none of them. */
export const withPlainSigns = (text: string) =>
  text
    .replace(/10 ?\+ ?2/g, '12th')
    .replace(/\binter[ -](c\.?a)\b/gi, '$1 inter')
    .replace(/\b([fst]y)(b(?:a|com|sc|ba|ca|cs|ms|mm|af))\b/gi, '$1 $2')
    // "M.Sc. IT" has the letters of MS-CIT, which is also miswritten "MSC-IT" after a degree.
    .replace(/(?:^msc|\bm\. ?sc)[ .-]+(?=i\.?t\b)/gi, 'M.Sc. in ')
    .replace(/\bM ?Sc[ .-]+(?=I\.?T\b)/g, 'M.Sc. in ')
    .replace(/\b20(?:\d\d ?(?:-|–|to) ?(?:20)?)?(\d\d)\b/g, (years, last: string) =>
      isStillToCome(2000 + Number(last)) ? ' ongoing ' : years,
    );
