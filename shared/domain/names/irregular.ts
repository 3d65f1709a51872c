/** Common names whose spelling hides their sound, each with a spelling that shows it. */
// prettier-ignore
export const IRREGULAR_NAMES = new Map(Object.entries({
  alice: 'alis', anthony: 'antani', antony: 'antani', brian: 'brayan', charles: 'charls',
  chowdhury: 'chaudhari', choudhury: 'chaudhari', daniel: 'daniyal', david: 'devid',
  dcosta: 'dikosta', dcruz: 'dikruz', dmello: 'dimelo', dsilva: 'disilva', dsouza: 'disuza',
  george: 'jorj', gomes: 'goms', grace: 'gres', irene: 'airin', jacob: 'jekab', james: 'jems',
  jane: 'jen', john: 'jon', johnson: 'jonsan', mary: 'meri', mathew: 'mathyu', matthew: 'mathyu',
  md: 'mohammad', michael: 'maikal', mohd: 'mohammad', pereira: 'parera', peter: 'pitar',
  rachel: 'rechal', rathore: 'rathod', rodrigues: 'rodrigz', rose: 'roz', shaha: 'shah',
  simon: 'saiman', stephen: 'stifan', steven: 'stifan', syed: 'sayyad',
}));
