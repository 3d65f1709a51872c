// The long tail of names, coined from parts as Marathi names are.
import { createChance } from '#api/demo/drawings/chance.ts';
import { names, type Name } from '#api/demo/seed/people/names.ts';

/** Every start with every ending, in an order that favours neither. */
function coin(starts: Name[], endings: Name[]): Name[] {
  const chance = createChance('coined names');
  return starts
    .flatMap((start) =>
      endings.map((ending) => ({
        latin: start.latin + ending.latin,
        devanagari: start.devanagari + ending.devanagari,
        rank: chance.whole(0, 1e9),
      })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ latin, devanagari }) => ({ latin, devanagari }));
}

const ROOTS = names(`Amb आंब, Ashta अष्ट, Bel बेल, Bhal भाल, Bor बोर, Chand चांद, Chikhal चिखल,
  Chinch चिंच, Dahi दही, Dev देव, Dham धाम, Dongar डोंगर, Gad गड, Ghat घाट, Gol गोल, Hat हात,
  Hir हिर, Jam जाम, Jamb जांब, Kal काळ, Kamal कमळ, Kan कान, Karanj करंज, Khair खैर, Khed खेड,
  Kol कोळ, Kus कुस, Lon लोण, Mal माळ, Man मान, Mor मोर, Mul मूळ, Nag नाग, Nand नांद, Nim निम,
  Pal पाल, Palas पळस, Pan पान, Par पार, Phul फुल, Pimpal पिंपळ, Raj राज, Ran रान, Sal साल,
  Sat सात, Shel शेल, Shir शिर, Son सोन, Tak टाक, Tal तळ, Tamb तांब, Umbar उंबर, Vad वड,
  Vel वेल, Wagh वाघ, Yev येव, Zar झर, Ud उद, Ish ईश, Ek एक`);

export const VILLAGES = coin(
  ROOTS,
  names(`gaon गाव, pur पूर, wadi वाडी, ner नेर, vali वली, sar सर, kot कोट, nagar नगर, dara दरा,
    vihir विहीर, peth पेठ, khind खिंड, tek टेक, ghar घर, van वन, mal माळ`),
);

export const SURNAMES = coin([...ROOTS, ...VILLAGES], names('kar कर, wale वाले, patil पाटील'));

export const CASTES = coin(ROOTS, names('vanshi वंशी, kuli कुळी, panthi पंथी, vasi वासी'));

const GIVEN_ROOTS = names(`Amar अमर, Anand आनंद, Bhanu भानु, Chandra चंद्र, Daya दया, Deep दीप,
  Dev देव, Dhan धन, Giri गिरी, Gun गुण, Hari हरी, Hem हेम, Indra इंद्र, Jay जय, Kamal कमल,
  Krishna कृष्ण, Madhu मधु, Megh मेघ, Nav नव, Neel नील, Om ओम, Padma पद्म, Prem प्रेम, Pushpa पुष्प,
  Raj राज, Ram राम, Ratna रत्न, Roop रूप, Satya सत्य, Shiv शिव, Som सोम, Surya सूर्य, Tej तेज,
  Uday उदय, Veer वीर, Yash यश`);

export const MEN = coin(
  GIVEN_ROOTS,
  names(`kant कांत, nath नाथ, prasad प्रसाद, kumar कुमार, das दास, pal पाल, dhar धर, jit जित,
    vardhan वर्धन, sen सेन, bhushan भूषण, mohan मोहन, kiran किरण, vrat व्रत`),
);

export const WOMEN = coin(
  GIVEN_ROOTS,
  names(`shri श्री, lata लता, mala माला, prabha प्रभा, rekha रेखा, priya प्रिया, vati वती, kala कला,
    lekha लेखा, mati मती, gandha गंधा, rani राणी, bala बाला, jyoti ज्योती`),
);
