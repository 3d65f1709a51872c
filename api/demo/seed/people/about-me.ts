import type { Language } from '#shared/domain/languages.ts';
import type { Chance } from '../../drawings/chance.ts';

/** Home, pastimes and hopes: one sentence of each makes an introduction. None gives a gender away. */
const SENTENCES: Record<Language, string[][]> = {
  en: [
    [
      'We are a small, close family, and dinner is always together.',
      'I grew up in a joint family, so a quiet house still feels odd.',
      'Friends call me calm and dependable; my mother says stubborn.',
      'I like my work, and I like leaving it at the office.',
      'I moved away to study and came back to be near my parents.',
    ],
    [
      'Most monsoon weekends find me on a fort trek.',
      'I read on the bus and cook on Sundays.',
      'I am learning the harmonium, slowly.',
      'Badminton in the morning and old film songs at night keep me going.',
      'My balcony has more plants than floor.',
      'I never miss a good play.',
    ],
    [
      'I hope to meet someone kind, who speaks their mind.',
      'I am looking for a partner who cares for both our families.',
      'I would like us to back each other’s careers and share the housework.',
      'Honesty and a sense of humour matter more to me than a horoscope.',
    ],
  ],
  mr: [
    ['आमचे कुटुंब लहान आणि सुशिक्षित आहे.', 'माझे बालपण एकत्र कुटुंबात गेले.', 'माझा स्वभाव शांत आणि मनमिळाऊ आहे.'],
    [
      'मला वाचनाची आणि गडकिल्ले फिरण्याची आवड आहे.',
      'मोकळ्या वेळेत गाणी ऐकायला आणि स्वयंपाक करायला आवडते.',
      'नाटक आणि प्रवास हे माझे छंद आहेत.',
    ],
    [
      'समजूतदार आणि प्रामाणिक जोडीदार हवा आहे.',
      'दोन्ही कुटुंबांना आपले मानणारा जोडीदार असावा, एवढीच अपेक्षा.',
    ],
  ],
  hi: [
    ['हमारा परिवार छोटा और पढ़ा-लिखा है।', 'मेरा बचपन संयुक्त परिवार में बीता।'],
    ['मुझे किताबें पढ़ना और घूमना पसंद है।', 'खाली समय में संगीत सुनना और खाना बनाना अच्छा लगता है।'],
    ['समझदार और ईमानदार जीवनसाथी की तलाश है।', 'ऐसे जीवनसाथी की तलाश है जो दोनों परिवारों को अपना माने।'],
  ],
};

export const inventAboutMe = (chance: Chance, language: Language) =>
  SENTENCES[language].map((options) => chance.pick(options)).join(' ');
