// Finds the candidate's name in a sentence.
import { either, pattern } from '../text.ts';
import { namesAnOccupation } from '../values/work.ts';
import { nameAtStart } from './names.ts';

const leadOf = (words: string) => pattern(`(?:${either(words)})(?:,? |$)`);
const OUR_CHILD = leadOf(`(?:our|my) (?:\\S+ )?(?:son|daughter|brother|sister|niece|nephew),
  (?:आम|माझ|हमार|मेर|अपन|a+mch|ma(?:jh|z)|hamar|mer)\\S+ (?:\\S+ )?(?:मुलग[ाी]|मुल[ाी]साठी|(?:सु)?कन्या|(?:सु)?पुत्री?|बेट[ाीे]|बिटिया|चिरंजीव|mulg[ai]|bet[aie])`);
const THEIR_NAME =
  leadOf(`(?<!my )name is, ^meet(?=[^,]+,\\s(?:our|my) ), introduc(?:e|ing), (?:alliance|match|proposals?)(?: (?:is|are) \\S+)? for,
  (?:ति[चं]े?ं?|त्याच[ें]|मुल[ाी]च[ें]|उसका|उनका|का) (?:नाव|नाम)`);
const MY_NAME = leadOf(
  `my name is, i am, i['’]m, myself, this is, मी, मैं, (?:माझ[ें]|मेरा|majhe|maze|mera) (?:नाव|नाम|naa?v|naa?m)`,
);
const BEFORE_TITLE = pattern('(?=(?:चि\\.|कु\\.|सुश्री) )');

export function nameIn(text: string): string | undefined {
  // Beside "my son", "I am" introduces the parent who writes.
  const leads = [
    OUR_CHILD.exec(text) ?? MY_NAME.exec(text),
    THEIR_NAME.exec(text),
    BEFORE_TITLE.exec(text),
  ];
  return leads.map((lead) => lead && nameAfter(lead, text)).find(Boolean) ?? nameAfter(null, text);
}

/** With no lead, the name must be the subject of the sentence. */
function nameAfter(lead: RegExpExecArray | null, text: string): string | undefined {
  const { name, hasTitle, rest } = nameAtStart(
    lead ? text.slice(lead.index + lead[0].length) : text,
  );
  if (/^(?:मी|मैं) /.test(lead?.[0] ?? '') && !hasTitle && !/^(?:,|$)/.test(rest)) return undefined;
  // "I am writing"
  if (/^[a-z]/.test(name) && /[A-Z]/.test(text)) return undefined;
  const isSubject =
    (hasTitle || name.includes(' ')) && /^(?:is |was |,|\(|ह[ाी] |याच|हिच|यांच|का जन्म)/.test(rest);
  return name && (lead ?? isSubject) && !namesAnOccupation(name.replace(/^dr\W+|^डॉ\W+/i, ''))
    ? name
    : undefined;
}
