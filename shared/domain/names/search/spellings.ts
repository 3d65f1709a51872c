// The ways in which one sound is spelt, in the letters of letters.ts.
//
//   'ph f'         Any of these spellings may stand for another. `-` is no letter at all.
//   'c s / _[ei]'  Only there, in both words. `_` is the spelling's place. Before it comes a regular
//                  expression, and after it letters or sets of letters.
//   V  C  ^  $     A vowel, a consonant, the start of the word and its end.
//
// A usual rule costs nothing. A rare one also joins some different names, so a word may use only
// a few, and what they find comes later in the results.

export interface Spellings {
  usual: string[];
  rare: string[];
}

const FIRST_SYLLABLE = '^C*';
const LATER_SYLLABLE = 'VC+';
const TWO_CONSONANTS = 'C(?!h)Ch?';

/** Between any two words. Here `a` also stands for ə. */
export const IN_ANY_SCRIPT: Spellings = {
  usual: [
    'v w',
    'f ph',
    'j z',
    'k q ck',
    'k q qu / _[iey]', // Saquib
    'c k / _[^heiy]',
    'c s / _[eiyə]',
    'ch k kh / _r', // Christopher
    'x ks',
    'h - / [sjzvwx]_', // Srinivas, Chavhan
    'h - / ^_[rṛ]', // Hrishikesh
    'h - / V_$', // Abdullah
    'jn dny gy gny jny gn', // ज्ञ
    'ṅ n',
    'ṅ m / _[C$]',
    'n m / _[bpkvwsy]', // Omkar
    'ṅm m',
    'ṅn n',
    'ṅh nh ngh ng / si_$', // Singh
    'ṙ -',
    'ṛ ri',
    'ṛ ru',
    'ri ru / C_C', // Amruta
    'ri ru / ^h?_[tsjc]', // Rutuja
    `a - / ${LATER_SYLLABLE}_[^hV$]`, // Bhosale
    'a - / VC*[^hV]_h', // Narahari
    'i ee',
    'i ee y / ._',
    'i ee y ie / C_$',
    'u oo',
    'e ey / _$', // Pandey
    'y - / (i|e)_V', // Soniya
    'y - / V_[ie]', // Tanmayee
    'iy y / C_V',
    'ai ay ei ae / _[C$]',
    'ai aya ayi aye / _C', // Gaikwad, Ayesha
    'aiy ay / _V',
    'iy ay aiy / ^_V', // Iyer
    'au ou ow aw av ao / _[C$]', // Gowda, Rao
    'aon av aṅv anv / g_', // Shirgaonkar
    'eo ev ew / d_',
    `ai ei e / ${FIRST_SYLLABLE}_C`, // Shaikh
    'e a / _rC', // Verma, Mukherjee
    'e a / _hC', // Rehman
    'e i / ^_C', // Esha
  ],
  rare: [
    'b v w', // Biswas
    'bh v / ._', // Avijit
    'j y / ^_[ou]', // Jogesh
    'jee ji jya ya y / r_$', // Bhattacharjee
    'oy oi ay ai', // Roy, Bijoy
    'zh l / V_', // Azhagiri
    'h - / V.*[kgdb]_', // साळुंखे
    'y - / ^[js]h?_V', // Jyoti, Shyam
    'y - / [aou]_[aəu]', // Nayudu
    'vya ve / ^_', // Vyankatesh
    'oe oya / _C', // Goel
    'ar ra / ^C+_C', // Parkash
    'ṅ n - / o_s', // Bhonsle
    'o u oo',
    'ou u oo / _C', // Yousuf
    `au ou ow o / ${FIRST_SYLLABLE}_C`,
    `ai ei e / ${LATER_SYLLABLE}_[ndbrl]`, // Hussain
    'ai e / V.*r_s', // Quraishi
    'ai e / V_C', // Shoaib
    'ay e ey / VC+_$', // Panday
    `e i / ${LATER_SYLLABLE}_[^lV$]`, // Fatema, but Patel is not Patil
    `e i / ${LATER_SYLLABLE}_lV`,
    `e i / ${FIRST_SYLLABLE}_CVC`, // Tewari
    'e a / _ha', // Mehak
    'e a / V.*_[dr]$', // Ahmed
    'e a / [iy]_[nlm]$', // Kurien
    `e a / ${LATER_SYLLABLE}_de$`, // Wankhede
  ],
};

/** Unless both words are in Devanagari, whose spelling tells these apart. */
export const WITH_LATIN: Spellings = {
  usual: [
    'h - / [^cV]_', // Latha
    'dṙ r',
    'dhṙ rh',
    'ce s / _$',
    'que qui ki qi / _$', // Siddique
  ],
  rare: [
    `a - / (${TWO_CONSONANTS}|[vwy])_$`, // Siddhartha, but Anila is not Anil
    'e - / (oC+|in|[cgz])_$', // Ashoke
    'er ar ra r / [nṅ]d_$', // Ravinder
    'ey i y / [ln]_$', // Stanley
    's z / V_[V$]', // Faisal
    'o a / ^(pr)?_C', // Prodip
    `o a / ${FIRST_SYLLABLE}_n[dtjkc]`, // Mondal, but Kole is not Kale
    `o a / ${FIRST_SYLLABLE}_Co`, // Monoj
    `o a / V.*(VC+|${TWO_CONSONANTS})_`, // Subroto
  ],
};

/** Between a Latin word, on the left of `=`, and a Devanagari one. Here `a` is only the long आ. */
export const ACROSS_SCRIPTS: Spellings = {
  usual: [
    'a = ə',
    'ree roo r = ṛ',
    `a = - / ${TWO_CONSONANTS}_$`, // Narendra
    // Initials, which Devanagari writes by the names of the Latin letters.
    ...`a=e b=bi c=si d=di e=i f=ef g=ji h=ech i=ay i=ai j=je k=ke l=el m=em n=en p=pi q=kyu r=ar
      s=es t=ti u=yu v=vi v=vhi w=dəblyu x=eks y=vay y=vai z=jhed z=jed`
      .split(/\s+/)
      .map((initial) => `${initial} / ^_$`),
  ],
  rare: [
    'a e o = - / C_$', // Kanaka, Aloke, Shanto
    `- = ə / ${FIRST_SYLLABLE}C_C`,
    `a = - / ${FIRST_SYLLABLE}C_C`,
    '- = ə a / V_',
    '- = ṅ / V_',
    'ra ar ir ur = ṛ',
    'ngh = ṅh',
    'r = d / V_', // Arora
    `o u e = ə / ${LATER_SYLLABLE}y?_`, // Arindom, Shabnum, Hemen
    'o u e = ə / V_',
    'e = ə / _[hr]',
    'o u = ə / _C[C$]',
    'o = ə / _C[eiou]', // Robin
    'o = ə / _C[oə]', // Komol is कमल, but Komal is not
    'o = ə / _CaC', // Polash
    'bo = və',
    'o = əu',
    'e = əi',
    ...Array.from('dklmnprst', (letter) => `${letter} = ${letter}ə${letter} / V_V`), // Rammohan
    // English spellings
    'a = əi / _C', // Samuel
    'i y = ai ay ayə / _[Caə]', // Simon
    'u ew eu = yu',
    'ew = u',
    'ea ie = i / _C',
    'es = s j / C_$',
    's = j jh / [Vnmlrdg]_[V$]', // Joseph
    'g = j / ._[eiyə]', // Angela
    'ge = j / _$',
    'ch = k / V_', // Nicholas
    'qu = k kv',
    'x = j jh / ^_',
    'ti ci = sh shi / V_[Vy]', // Patricia
  ],
};
