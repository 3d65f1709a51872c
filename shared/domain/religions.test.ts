import { expect, test } from 'vitest';
import { keepsHoroscopes, religionIn } from './religions.ts';

const TYPED = {
  Hindu: 'hindu, HINDU - Maratha, हिंदू, हिन्दू, हिंदु-बौद्ध, হিন্দু',
  Jain: 'Jainism, दिगंबर जैन, જૈન',
  Sikh: 'Sikh, शीख, सिख, ਸਿੱਖ',
  Muslim:
    'Sunni Muslim, Islam, Musalman, Moslem, मुस्लीम, मुसलमान, इस्लाम, مسلمان, মুসলিম, முஸ்லிம், ముస్లిం, ಮುಸ್ಲಿಂ',
  Christian:
    'Roman Catholic, Cristian, ख्रिश्चन, ख्रिस्ती, क्रिश्चियन, ईसाई, கிறிஸ்தவர், ക്രിസ്ത്യൻ, క్రైస్తవ, খ্রিস্টান',
  Buddhist: 'Buddhism, Boudh, Navbauddha, Neo-Buddhist, बौध्द, नवबौद्ध, বৌদ্ধ',
};

test.for(Object.entries(TYPED))('%s is known however it is typed', ([religion, texts]) => {
  for (const text of texts.split(', ')) expect(religionIn(text), text).toBe(religion);
});

test('a religion that is unknown or not yet given is asked for a horoscope', () => {
  for (const text of ['', 'लिंगायत', 'Krishna devotee', 'Jain', 'Sikh'])
    expect(keepsHoroscopes(text), text).toBe(true);
  for (const text of ['Muslim', 'ख्रिश्चन', 'बौद्ध', 'No religion'])
    expect(keepsHoroscopes(text), text).toBe(false);
});
