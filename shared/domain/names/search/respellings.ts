/** Names whose spelling hides their sound, each with the spellings that show it. */
const LISTED = `
  alice:alis anthony:antani,antoni antony:antani brian:brayan charles:charls daniel:daniyal
  david:devid george:jorj gomes:goms grace:gres irene:airin jacob:jekab james:jems jane:jen
  john:jon johnson:jonsan mary:meri mathew:mathyu matthew:mathyu michael:maikal peter:pitar
  rachel:rechal rose:roz simon:saiman stephen:stifan steven:stifan
  dcosta:dikosta dcruz:dikruz dmello:dimelo dsilva:disilva dsouza:disuza pereira:parera
  rodrigues:rodrigz,rodriks
  chowdhury:chaudhari choudhury:chaudhari rathore:rathod shaha:shah
  md:mohammad mohd:mohammad syed:sayyad`;

export const RESPELLINGS = new Map(
  LISTED.trim()
    .split(/\s+/)
    .map((entry) => {
      const [name = '', ...spellings] = entry.split(/[:,]/);
      return [name, spellings];
    }),
);
