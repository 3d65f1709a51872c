import type { Entry, Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { genderInTitle } from '../headings.ts';
import { anyOf } from '../text.ts';

const OURS =
  '(?:our|my|आम(?:च[ाी]|च्या)|माझ(?:[ाी]|्या)|हमार[ाीे]|मेर[ाीे]|अपन[ाीे]|a+mch[aiy]+|ma(?:jh|z)[aiy]+|ha?mar[aie]|mer[aie]) (?:\\S+ )?';
const SIGNS = {
  Male: {
    sure: anyOf(`${OURS}(?:son|मुलगा|मुलासाठी|मुलाच\\S+|सुपुत्र|पुत्र|बेट[ाे]|चिरंजीव|भाच्या\\S*|पुतण्या\\S*|भतीज[ाे]|भांज[ाे]|mulga|bet[ae]), s/o, son of, आत्मज, (?:सु)?पुत्र(?=[ :–-]*(?:श्री|स्व|$)),
      (?:for|of) my (?:\\S+ )?(?:brother|nephew), भाई के लिए, भावासाठी, बेटे का बायो\\S+, son['’]s bio\\S*, (?<=\\()son(?=\\)), old (?:man|boy), वाला हू[ँं],
      ^he, ^his, ^तो, ^त्या(?:च[ाीें]+|ने|ला), ^मुलगा, ^लड़का, ^mulga, ^ladka, (?:मी|मैं) .{0,80}(?:करतो|राहतो|करता हू[ँं]|रहता हू[ँं]), widower`),
    wanted: anyOf('bride, girl, woman, वध[ूु], मुलगी, कन्या, लड़की, असावी, हवी'),
  },
  Female: {
    sure: anyOf(`${OURS}(?:daughter|मुलगी|मुलीसाठी|मुलीच\\S+|सुकन्या|कन्या|कन्ये\\S+|सुपुत्री|पुत्री|बेटी|बिटिया|भाची\\S*|पुतणी\\S*|भतीजी|भांजी|mulgi|beti), d/o, daughter of,
      आत्मजा, (?:सु)?पुत्री(?=[ :–-]*(?:श्री|स्व|$)), बहन के लिए, बहिणीसाठी, बेटी का बायो\\S+, daughter['’]s bio\\S*,
      (?<=\\()daughter(?=\\)), old (?:woman|girl), वाली हू[ँं],
      (?:for|of) my (?:\\S+ )?(?:sister|niece), ^she, ^her, ^ती, ^ति(?:च[ाीें]+|ने|ला), ^मुलगी, ^लड़की, ^mulgi, ^ladki, (?:मी|मैं) .{0,80}(?:करते|राहते|करती हू[ँं]|रहती हू[ँं]), widow`),
    wanted: anyOf('groom, boy, man, वर, मुलगा, लड़का, असावा, हवा'),
  },
};

const ENDS_AS_A_MANS = /[कजतथदधनपभयरवशषस]$/;

function signsIn({ value, person, topic, label, entry }: Statement) {
  if (label?.gender && person === 'self') return [{ gender: label.gender, sure: true }];
  return (['Male', 'Female'] as const).flatMap((gender) => {
    if (person === 'partner')
      return SIGNS[gender].wanted.test(value) ? [{ gender, sure: true }] : [];
    const isOwnWords =
      person === 'self'
        ? !entry.label || topic === 'aboutMe' || topic === 'name'
        : person === 'parents' && topic === 'other';
    return isOwnWords && SIGNS[gender].sure.test(value) ? [{ gender, sure: true }] : [];
  });
}

/** Weighs the titles, the headings and the wording. Call it after the name has been read. */
export function readGender(entries: Entry[], statements: Statement[], found: Findings): void {
  const titles = entries.flatMap((from) => {
    const gender =
      from.isOrnament || from.opens === 'self' ? genderInTitle(from.caption) : undefined;
    return gender ? [{ gender, sure: true, from }] : [];
  });
  const worded = statements.flatMap((from) => signsIn(from).map((sign) => ({ ...sign, from })));
  const all = [...found.genders, ...titles, ...worded];
  const sure = all.filter((sign) => sign.sure);
  const [first] = sure.length > 0 ? sure : all;
  if (!first) return;
  const isDisputed = sure.some(({ gender }) => gender !== first.gender);
  const unsure = isDisputed || (!first.sure && first.gender === 'Female');
  // कु. serves both, so the better guess goes by the end of the first name.
  const isMans = !first.sure && ENDS_AS_A_MANS.test(found.text('firstName') ?? '');
  const from = { ...first.from, unsure: false };
  found.give('gender', isMans ? 'Male' : first.gender, from, { unsure, read: '', inPassing: true });
}
