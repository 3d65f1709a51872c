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
const AFTER_TWO_SYLLABLES = 'VC+V+[nṅm]?';
const CLUSTER = '[^hV$][^hV$]';
const TWO_CONSONANTS = 'C(?!h)Ch?';

/** Between any two words. Here `a` also stands for ə. */
export const IN_ANY_SCRIPT: Spellings = {
  usual: [
    'v w',
    'f ph',
    'j z',
    'k q ck',
    'k q qu / _V', // Saquib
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
    'n m / _[bpkvws]', // Omkar
    'n m / s[aə]_y', // Samyukta
    'ṅm m',
    'ṅn n',
    'ṅh nh ngh ng / si_$', // Singh
    'ṙ -',
    'dṙ r / [Vṅ]_', // Arora
    'dhṙ rh / V_',
    'ṛ ri',
    'ṛ ru',
    'ri ru / C_C', // Amruta
    'ri ru / ^h?_[tsjc]', // Rutuja
    `ə - / ${LATER_SYLLABLE}_C`,
    'a - / VC*[^nV]_[^hV$]', // Bhosale
    'a - / VC*n_[^hdtjcV$]', // Manasi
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
    'aon av aṅv anv / (g|^[ou]r)_', // Shirgaonkar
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
    'j y / ^_[aə][tsm]', // Jatin
    'j y / C_V', // Debjani
    'e a / ^j_y', // Jeyaraj
    'ia aia aya / V.*C_[h$]', // Karuppiah
    'th dh d / V_y', // Vaithyanathan
    'jee ji jya ya y / r_$', // Bhattacharjee
    'oy oi ay ai', // Roy, Bijoy
    'y - / d_[ou]', // Bandyopadhyay
    'zh l / V_', // Azhagiri
    `k g / ${AFTER_TWO_SYLLABLES}_[Vh]`, // Murukan
    `t d / ${AFTER_TWO_SYLLABLES}_[Vh]`, // Namboothiri
    `p b / ${AFTER_TWO_SYLLABLES}_V`, // Parthipan
    'sw sv s / ._am', // Ramasamy
    'nh nj ṅj / ku_', // Kunhali
    'y - / ^_e', // Yerran
    'v w - / [ou]_[aə]', // Bhuwan
    `a ə / ${LATER_SYLLABLE}_C`, // रामास्वामी
    'h - / V.*[kgdb]_', // साळुंखे
    'y - / ^[js]h?_V', // Jyoti, Shyam
    'ai ayu / n_d', // Naidu
    'vya ve / ^_', // Vyankatesh
    'oe oya / _C', // Goel
    'ar ra / ^C+_C', // Parkash
    'ṅ n - / o_s', // Bhonsle
    'o u oo',
    'ou u oo / _C', // Yousuf
    `au ou ow aw o / ${FIRST_SYLLABLE}_C`,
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
    'ce s / _$',
    'que qui ki qi / _$', // Siddique
  ],
  rare: [
    `a - / (${TWO_CONSONANTS}|[vwy]|(VC+){3})_$`, // Siddhartha, but Anila is not Anil
    'e - / (oC+|in|[cgz])_$', // Ashoke
    'er ar ra r / [nṅ]d_$', // Ravinder
    'ey i y / [ln]_$', // Stanley
    's z / V_[V$]', // Faisal
    `e a / ^[rgjdbl]_${CLUSTER}`, // Renjith
    'o a / ^pr_C', // Prodip
    `o a / ${FIRST_SYLLABLE}_n[dtjkc]`, // Mondal, but Kole is not Kale
    `o a / ${FIRST_SYLLABLE}_Co`, // Monoj
    ...Array.from('bdjklmnprsty', (letter) => `o${letter}o a${letter}a`), // Moloy
    `o a / ${FIRST_SYLLABLE}_haCC`, // Mohanty
    `o a / ${LATER_SYLLABLE}_CV`, // Paromita
    'o a / [ao]C+_[bns]$', // Tapos, but Amol is not Amal
    'o a / ^sw_', // Swopan
    `o a / V.*(VC+|${TWO_CONSONANTS})_`, // Subroto
  ],
};

/** Between a Latin word, on the left of `=`, and a Devanagari one. Here `a` is only the long आ. */
export const ACROSS_SCRIPTS: Spellings = {
  usual: [
    'a = ə',
    'ree roo r = ṛ',
    'b = v / ._', // Debabrata
    `a = - / ${TWO_CONSONANTS}_$`, // Narendra
  ],
  rare: [
    'a = - / (?<!i|ee|C)C+_$', // Kanaka, but Anila and Manisha are names of their own
    'e o = - / C_$', // Aloke, Shanto
    `- = ə / ${FIRST_SYLLABLE}C_C`,
    `a = - / ${FIRST_SYLLABLE}C_C`,
    '- = ə / V_',
    '- = ṅ / V_$',
    'ra ar ir ur = ṛ',
    'ng = ṅ / _[C$]',
    'ai ay = e / V.*_$', // Pillai
    'a e i o u = ə a e i o u / VC+VC+_C',
    `o u e = ə / ${LATER_SYLLABLE}y?_`, // Arindom, Shabnum, Hemen
    'o u e = ə / Vy?_',
    'e = ə / _[hr]',
    'o = ə / _C[C$]',
    'o = ə / ^_',
    `e = ə / _${CLUSTER}`, // Remya
    'u = ə / _[nm]C', // Punjabi
    'i = ə / _rC', // Sircar
    'o = ə / _C[eiou]', // Robin
    'o = ə / _C[oə]', // Komol is कमल, but Komal is not
    'o = ə / _CaC', // Polash
    'bo = və',
    'o = əu',
    'ay = e / _m', // Sulayman
    'e = əi',
    ...Array.from('dklmnprst', (letter) => `${letter} = ${letter}ə${letter} / V_V`), // Rammohan
    // English spellings
    'a = əi / _C', // Samuel
    'a = e / ^_[ld]', // Albert
    `a = e / _${CLUSTER}`, // Sebastian
    'e = i / _[Vy]', // Leo
    'i y = ai ay ayə / _[Caə]', // Simon
    'u ew eu = yu',
    'u = ə / ^b_rC', // Burman
    'ew = u',
    'ea ie = i / _C',
    'es = s j / C_$',
    's = j jh / [Vnmlrdg]_[V$]', // Joseph
    'g = j / ._[eiyə]', // Angela
    'g = j / ^_e[Co]',
    'ge = j / _$',
    'ch = k / [aiə]_[oaə]', // Nicholas
    'qu = k kv',
    'x = j jh / ^_',
    'ti ci = sh shi / V_[Vy]', // Patricia
  ],
};
