import { plainText } from '#shared/domain/input/clean.ts';

// Families talk of salaries, loans and wedding costs all the time, so naming money is not enough:
// a sentence must also ask for it, or the text must say where to pay.

const LETTER = String.raw`[\p{L}\p{M}]`;

/** Matches any of these patterns as whole words. `_` stands for a space and `*` for any ending. */
function anyOf(patterns: string): RegExp {
  const choices = patterns.trim().split(/\s+/).join('|');
  const source = choices.replaceAll('_', ' ').replaceAll('*', `${LETTER}{0,12}`);
  return new RegExp(`(?<!${LETTER})(?:${source})(?!${LETTER})`, 'u');
}

const MONEY = anyOf(String.raw`
  money cash funds? amount payment rupees? rs inr dollars? usd pounds bucks fees? charges? duty
  bills? loan advance lakhs? lacs? thousand \d_?k \d,\d{3} [1-9]\d{0,3}[05]00(?!\d)
  pais[aeo][yn]? pese paish* rup[aei]{0,2}y* rupe* rakk?am raqam ha[jz]aa?r* udhaar rent
  पैस[ाेो]* पैश* रुप[यए]* रूप[यए]* रु रकम रक्कम हजार* लाख उधार फीस? शुल्क पेमेंट बिल कर्ज`);

/** Asking, as opposed to telling: "send", but not "I send", "my pay" or "bhejta hoon". */
const ASKING = anyOf(String.raw`
  (?<!(?:^|_)(?:(?:i|we|they|papa|father)(?:'ll|_will|_have_to|_usually|_also)?|never|not|don't|dont|parents|a|the|my|fixed)_)(?:send|transfer|lend|pay|wire|deposit|put|give_me|loan_me|arrange|spare)(?!_(?:is|was|kart*|kiya|kel*))
  borrow help_me cover_my chip_in
  bhej(?:o|iye|ie|en|na|do|de|oge|ogi|enge)?(?!_(?:diy*|det*|rah*)) daal(?:o|iye|do)? dal_?do
  de_?do dijiy?e de_sakt* doge dogi (?:bhar|kar|karwa)_?do mada[dt]_kar(?:o|a|al|iye) (?:jugaa?d|inte?[zj]aa?m)_ho_(?:sak*|pa*)
  path[vw]a? path[avw]{2}(?:a|al|shil|ta_ka|un_de)? path[avw]{1,2}u_shak* dya dyal deshil deu_shak* bhara taka
  भेज(?:ो|िए|िये|ें|ना|ोगे|ोगी|ेंगे)?(?!_(?:दिय*|दिए|देत*|रह*)) डाल(?:ो|िए)? दे_(?:दो|दें|सक*) दीजि(?:ए|ये) दोगे दोगी देंगे
  (?:कर|भर|करवा)_(?:दो|दें) मद[दत]_कर(?:ो|ा|ाल|िए|ें|शील) (?:इंतजाम|जुगाड)_हो_(?:सक*|पा*)
  पाठव(?:ा|ाल|शील|ता_का|ू_शक*|ून_दे)? द्या द्याल देशील देऊ_शक* भरा टाका`);

/** People need all sorts of things, so these count only in the same clause as the money. */
const NEEDING = anyOf(String.raw`
  (?:i|we)_(?:\w+_)?(?:need|require)(?!_to_(?!pay|borrow)) needs_an? short_of \d_short
  chahiy?e chaiye [zj]ar(?:u|oo)rat havet have_(?:aa?he*|hot*) havi pahijet? garaj kami_pad*
  चाहि(?:ए|ये) जरूरत हव[ेी]त? पाहिजेत? गरज कमी_पड*`);

/** What families ask of a match, or ask to be sent, in the same sentence as an amount. */
const ORDINARY = anyOf(String.raw`
  salary income package ctc lpa earn* per_(?:annum|year) dowry biodata photos? kundl?[ai]* horoscope patrika
  tankh* kama[aiot]* pagaa?r utpann* dahej hunda
  सैलरी वेतन तनख्वाह आय आमदनी कमा* पगार* उत्पन्न* पैकेज पॅकेज दहेज हुंडा बायोडाटा बायोडेटा फोटो कुंडली पत्रिका`);

/** A salary that "has not come" is the commonest reason given. */
const HARDSHIP = anyOf(String.raw`
  urgent* emergency hospital customs stuck delayed late lend borrow return repay turant udhaar wapas parat
  तुरंत अर्जेंट तातडी* अस्पताल हॉस्पिटल* उधार वापस लौटा* परत अटक* अडक*`);

const REFUSING = anyOf(String.raw`
  (?:never|not|don't|dont)_(?:\w+_)?(?:need|want|send|share|give)
  nahi*_chahiy?e (?:z|j)ar(?:u|oo)rat_nahi* mat_(?:bhej*|d[ei]*) garaj_nahi nako* naka
  नहीं_चाहि* जरूरत_नहीं मत_(?:भेज*|दे*|दी*) गरज_नाही नको* नका`);

/** Things that only someone after money asks for, or asks to have used. */
const INSTRUMENT = anyOf(String.raw`
  otp cvv (?:upi|atm|card)_pin card_(?:number|details) (?:bank|account)_details gift_?cards? bitcoin usdt crypto western_union recharge
  (?<!(?:at|for)_)(?:g_?pay|google_?pay|phone_?pe|paytm)(?!_(?:baat|mein|madhe|madhye)) upi qr
  ओटीपी गूगल_?पे गुगल_?पे फोन_?पे(?!_(?:बात|फोटो)) पेटीएम यूपीआई यूपीआय रिचार्ज`);
const USING = anyOf(String.raw`
  share tell buy scan invest (?:g?pay|phonepe|pe|paytm|recharge)_(?:me|my) bata(?:o|iye|_do) kar(?:o|a|iye) sanga?
  बता(?:ओ|इए|_दो) कर(?:ो|ा|िए|ें) सांगा?`);

/** Requests in themselves. Alone, "udhar" may mean "there", and "usne" "he". */
const BORROWING = anyOf(String.raw`
  (?:udh?aa?r|usn[ae]|usane)_(?:mil_sak*|mil[et]*l|de_(?:do|sak*)|dya*|chahiy?e|hav[ei]t?) (?:उधार|उसने)_(?:मिल_सक*|मिळ[ेत]*|द्या*|हव[ेी]त?)
  financial_(?:help|assistance) help_me_financially aa?rthik_mada[dt] आर्थिक_(?:मदद|मदत|सहायता)`);

/** Like an email address, but with no dot after the @. */
const UPI_ID = /[a-z\d._-]{2}@[a-z]{2,20}(?![a-z\d-]|\.[a-z])/;
const MAIL_PROVIDER = /@(?:gmail|yahoo|outlook|hotmail|rediff(?:mail)?)/g;
const IFSC = /(?<![a-z\d])[a-z]{4}0[a-z\d]{2}\d{4}(?![a-z\d])/;
const ACCOUNT = anyOf('account acct? a/c khat[ae]* kha+tya* खात[ाे]* खात्या* अकाउंट अकाऊंट');
const LONG_NUMBER = /\d(?:[ -]?\d){8}/;
/** Too long for a phone number, even with its country code. */
const ACCOUNT_NUMBER = /(?<![\d+])(?!(?:00)?91\d{10}(?!\d)|0\d{10}(?!\d))\d{11,18}(?!\d)/;

const saysWhereToPay = (text: string) =>
  UPI_ID.test(text.replace(MAIL_PROVIDER, ' ')) ||
  text.includes('upi://') ||
  IFSC.test(text) ||
  ACCOUNT_NUMBER.test(text) ||
  (ACCOUNT.test(text) && LONG_NUMBER.test(text));

function asks(sentence: string, inHardship: boolean): boolean {
  if (REFUSING.test(sentence)) return false;
  if (BORROWING.test(sentence)) return true;
  if (INSTRUMENT.test(sentence) && [ASKING, NEEDING, USING].some((verb) => verb.test(sentence)))
    return true;
  if (ORDINARY.test(sentence) && !inHardship) return false;
  return (
    (ASKING.test(sentence) && MONEY.test(sentence)) ||
    sentence.split(/,(?!\d)/).some((clause) => NEEDING.test(clause) && MONEY.test(clause))
  );
}

/** Whether a text in English, Hindi or Marathi, in either script, looks like a request for money. */
export function asksForMoney(written: string): boolean {
  const text = plainText(written.replaceAll('\n', '। '))
    .replaceAll('\u093c', '')
    .replaceAll('’', "'")
    .replace(/[₹$£]|(?<![\p{L}\p{M}])(?:rs|रु)\./gu, ' rs ')
    .replace(/ +/g, ' ');
  const inHardship = HARDSHIP.test(text);
  return (
    saysWhereToPay(text) ||
    text.split(/[!?।]|\.(?!\d)/).some((sentence) => asks(sentence, inHardship))
  );
}
