// What the demo's owner has written for the public pages. The couples are invented.
import { dayInIndia } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { Story } from '#api/features/site/stories/model.ts';
import { WordsRow } from '#api/features/site/words/model.ts';

const HOURS = {
  en: 'Tuesday to Sunday, 10 am to 7 pm\nClosed on Mondays',
  hi: 'मंगलवार से रविवार, सुबह 10 से शाम 7\nसोमवार को बंद',
  mr: 'मंगळवार ते रविवार, सकाळी 10 ते संध्याकाळी 7\nसोमवारी बंद',
};

const STORIES = [
  {
    couple: { en: 'Gauri and Ninad', mr: 'गौरी आणि निनाद' },
    story: {
      en: 'Our fathers met at the office in June, over two printed biodatas. We were married in December.',
      hi: 'जून में हमारे पिता दो छपे बायोडाटा लेकर कार्यालय में मिले। दिसंबर में हमारी शादी हो गई।',
      mr: 'जूनमध्ये दोन छापील बायोडाटा घेऊन आमचे वडील कार्यालयात भेटले. डिसेंबरमध्ये आमचे लग्न झाले.',
    },
  },
  {
    couple: { en: 'Rasika and Omkar', mr: 'रसिका आणि ओंकार' },
    story: {
      en: 'She was in Nashik and he was in Nagpur. One interest and many phone calls later, both families said yes.',
      hi: 'वह नाशिक में थी और वह नागपुर में। एक रुचि और कई फ़ोन के बाद दोनों परिवारों ने हाँ कह दी।',
      mr: 'ती नाशिकला आणि तो नागपूरला. एक पसंती आणि अनेक फोननंतर दोन्ही घरांनी होकार दिला.',
    },
  },
];

export async function seedOwnWords({ db, now }: Tx): Promise<void> {
  await WordsRow.query(db).insert({ name: 'hours', version: 1, translations: HOURS });
  const [byStaffId] = await Staff.query(db).where({ role: 'owner' }).pluck('id');
  const agreement = { agreedBy: 'paper', agreedOn: dayInIndia(now()), byStaffId } as const;
  for (const story of STORIES) {
    await Story.query(db).insert({ ...story, ...agreement, publicId: newPublicId(), version: 1 });
  }
}
