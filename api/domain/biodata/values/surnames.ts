import { commaList } from '#shared/domain/reading/words.ts';

/** Common where the surname is often written first, and seldom anyone's own name. */
const COMMON = new Set(
  commaList(`patil, पाटील, jadhav, जाधव, pawar, पवार, shinde, शिंदे, chavan, चव्हाण, more, मोरे, kadam, कदम,
    gaikwad, गायकवाड, deshmukh, देशमुख, kulkarni, कुलकर्णी, joshi, जोशी, deshpande, देशपांडे, kamble, कांबळे,
    bhosale, भोसले, sawant, सावंत, salunkhe, साळुंखे, mane, माने, kale, काळे, jagtap, जगताप, thorat, थोरात,
    yadav, यादव, suryawanshi, सूर्यवंशी, mali, माळी, wagh, वाघ, raut, राऊत, naik, नाईक, desai, देसाई, shelar,
    शेलार, nikam, निकम, chaudhari, चौधरी, mahajan, महाजन, rathod, राठोड, sutar, सुतार, kumbhar, कुंभार, koli,
    कोळी, shaikh, शेख, sayyad, सय्यद, pathan, पठाण, khan, खान, ansari, अंसारी, patel, पटेल, shah, शहा, शाह,
    mehta, मेहता, sharma, शर्मा, verma, वर्मा, gupta, गुप्ता, jain, जैन`),
);
/** As in Ghorpade, Sonawane and Mulgaonkar. Shankar and Dinkar are men's names. */
const ENDING =
  /(?:[^aeiouy]e|(?<!shan|din|madhu|prabha|sudha|bhas|diva|ratna|om|on|push)kar|े|(?<!शं|दिन|मधु|प्रभा|सुधा|भास्|दिवा|रत्ना|पुष्)कर)$/;
const FOREIGN_ENDING = /(?:[cgs]e|ine|ie|ee|lle|nne)$/;

export function looksLikeSurname(word: string): boolean {
  const name = word.toLowerCase();
  return COMMON.has(name) || (name.length > 4 && ENDING.test(name) && !FOREIGN_ENDING.test(name));
}
