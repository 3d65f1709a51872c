import { anyOf } from './text.ts';

const BUREAU =
  anyOf(`marriage bureau, matrimony, matrimonials, matrimonial (?:services?|cent(?:re|er)),
  match ?makers?, vadhu[ -]?var, suchak, vivah (?:mandal|sanstha|kendra), xerox, printers?, print shop,
  printing press, graphics, dtp, cyber caf[eé], photo studio, biodata maker,
  (?:designed|printed|created|made|prepared|typed|powered) (?:by|with|at|using), www,
  join (?:our|us), for more (?:profiles|rishtas?|matches|biodatas?), अधिक स्थळा\\S+,
  profile \\S*\\d+,
  वध[ूु][ -]{0,3}वर (?:सूचक|सुचक|केंद्र|मंडळ), स[ूु]चक, विवाह (?:मंडळ|संस्था|केंद्र|केन्द्र|ब्यूरो|सेवा),
  म[ॅै]रेज ब्य[ुू]रो, मैरिज ब्य[ुू]रो, म[ॅै]ट्रि?ी?मोन\\S+, झेरॉक्स, प्रिंटर्स, प्रिंटिंग, ग्राफिक्स, मुद्रक,
  अक्षरजुळणी, सौजन्य, प्रोफ़?ाइल (?:नंबर|क्रमांक)`);

/** Whether a line names the bureau or the print shop that made the page. */
export const isOfBureau = (text: string) => BUREAU.test(text);
