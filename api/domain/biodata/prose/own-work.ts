// Finds the candidate's job in a part of a sentence.
import { anyOf, wordsIn } from '../text.ts';
import { namesAnOccupation } from '../values/work.ts';

export const OF_WORK =
  anyOf(`work(?:s|ing)? (?:as|at|in|with|for), practi[sc](?:es|ing) as, employed, by profession, म्हणून, कार्यरत, पदावर, पद पर,
  (?:नोकरी|नौकरी|काम) कर\\S*, नोकरीला, mhanun, (?:job|kaam) kart\\S+`);
const TEACHES = anyOf('teaches, i teach, शिकवत[ेो], पढ़ात[ाी]');
const WORK_BEGINS =
  /\b(?:work(?:s|ing)? (?:as|at|in|with|for)|employed|(?<=practi[sc](?:es|ing) )as) /i;
const IS_A =
  /(?:\b(?:is|am)|['’]m|,) (?:currently |now )?(an? .+)|\b(?:runs?|owns?) ((?:an?|his|her|my) .+)|^(?:तो|ती|मी|वह|मैं|सध्या) (.+) (?:आहे|असून|है|हूँ|हूं)$/i;

const JOB_SOMEWHERE =
  /^.+(?: (?:में|येथे|कंपनीत|बँकेत|शाळेत|mein|me|madhe)|मध्ये) (.+) (?:हैं?|हूँ|हूं|आहेत?|hain?|hoon|a+he)$/i;
const JOB_ALONE = /([^,]+) (?:आहे|असून|है|हूँ|हूं)$/;
const OWN_BUSINESS =
  /(?:माझ|त्याच|तिच|स्वतःच|उसक|मेर|अपन)[ाीे] ((?:\S+ ){0,3}(?:दुकान|व्यवसाय|व्यापार|कारोबार|फर्म)) (?:आहे|असून|है)/;

export function workIn(segment: string): string | undefined {
  const [, job, business, inDevanagari] = IS_A.exec(segment) ?? [];
  const stated = job?.replace(/^an? (?:\d\d[ -]years?[ -]old,? )?/, '') ?? inDevanagari;
  const [title = ''] = stated?.split(/,| from | with | in /) ?? [];
  const hasExactJob = /(?:employed|working) as /.test(title);
  if (stated && !hasExactJob && (namesAnOccupation(title) || /^(?:\S+ ){1,3}at /.test(title)))
    return stated.split(/ from | liv| born| who /)[0];
  if (business) return business.replace(/^(?:an?|his|her|my) | and(?: his| her| my)?$/g, '');
  const [somewhere, role = ''] = JOB_SOMEWHERE.exec(segment) ?? [];
  if (somewhere && namesAnOccupation(role)) return somewhere;
  if (OF_WORK.test(segment))
    return segment
      .slice(WORK_BEGINS.exec(segment)?.index ?? 0)
      .split(/ since | and | for (?:the )?(?:last|past) /)[0];
  const [, alone = ''] = JOB_ALONE.exec(segment) ?? [];
  const isJob = wordsIn(alone).length <= 3 && namesAnOccupation(alone);
  if (TEACHES.test(segment)) return 'Teacher';
  return OWN_BUSINESS.exec(segment)?.[1] ?? (isJob ? alone : undefined);
}
