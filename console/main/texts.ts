import { createInstance, type TFunction } from 'i18next';
import en from '#shared/i18n/en/console-native.json' with { type: 'json' };
import hi from '#shared/i18n/hi/console-native.json' with { type: 'json' };
import mr from '#shared/i18n/mr/console-native.json' with { type: 'json' };

/** The texts of menus, dialogs and notifications. They follow the page's language. */
export async function startTexts() {
  const texts = createInstance();
  await texts.init({
    lng: 'en',
    resources: {
      en: { 'console-native': en },
      hi: { 'console-native': hi },
      mr: { 'console-native': mr },
    },
    interpolation: { escapeValue: false },
  });
  const t: TFunction<'console-native'> = texts.getFixedT(null, 'console-native');
  return { t, changeLanguage: (language: string) => texts.changeLanguage(language) };
}
