// Names whose spelling hides their sound, so that no rule could find it without finding many wrong
// names too. Each has the spellings that show it. English and Portuguese names come first, then
// Indian names as the British wrote them, then short forms.
const LISTED = `
  aaron:eran,aron abel:ebal abraham:ebraham adrian:edriyan alice:alis amy:emi anne:an,ain
  anthony:antani,entani antony:antani,entani blaise:blez brian:brayan caleb:keleb charles:charls
  charlotte:sharlot claire:kler clive:klaiv daisy:dezi daniel:daniyal david:devid davis:devis
  diana:dayana douglas:daglas elias:ilayas eugene:yujin eunice:yunis faith:feth geoffrey:jefri
  george:jorj gloria:gloriya grace:gres gracy:gresi hazel:hezal hugh:hyu ian:iyan irene:airin
  isaac:aizak,isak jacob:jekab james:jems jane:jen jason:jesan jean:jin joan:jon john:jon
  johnny:joni johnson:jonsan jude:jud kate:ket leonard:lenard lewis:luis louis:lui,luis luke:lyuk
  mabel:mebal mary:meri mathew:mathyu matthew:mathyu maurice:moris michael:maikal michelle:mishel
  mike:maik nathan:nethan neil:nil nigel:naijal peter:pitar phoebe:fibi rachel:rechal ralph:ralf
  raymond:remand rose:roz sean:shon sheila:shila simon:saiman stephen:stifan steve:stiv
  steven:stifan sunny:sani thomson:tomsan thompson:tomsan wayne:wen xavier:zeviyar yvonne:ivon

  almeida:almeda braganza:briganza carvalho:karvalo dcosta:dikosta dcruz:dikruz dcunha:dikunha
  dmello:dimelo dsa:disa dsilva:disilva dsouza:disuza desouza:disuza ferreira:farera gomes:goms
  pereira:parera rodrigues:rodrigz,rodriks rodricks:rodrigz sequeira:sikvera

  banerjee:bandyopadhyay bonnerjee:banerji bose:basu chatterjee:chattopadhyay
  chowdhury:chaudhari choudhury:chaudhari chunder:chandra dutt:datt,datta dutta:datta
  ganguly:gangopadhyay mitter:mitra mookerjee:mukherji mukherjee:mukhopadhyay mullick:mallik
  paul:pal rathore:rathod scindia:sindhiya shaha:shah shaw:sau sircar:sarkar tagore:thakur
  thackeray:thakre

  md:mohammad mohd:mohammad sk:shekh syed:sayyad`;

export const RESPELLINGS = new Map(
  LISTED.trim()
    .split(/\s+/)
    .map((entry) => {
      const [name = '', ...spellings] = entry.split(/[:,]/);
      return [name, spellings];
    }),
);
