/** Lines alternate, starting with the note of the interest. None of them tells the writer's gender. */
export type Script = readonly [note: string, ...messages: string[]];

export const IN_MARATHI: Script = [
  'नमस्कार! तुमचे प्रोफाइल आम्हा सर्वांना आवडले. बोलायला आवडेल.',
  'नमस्कार! धन्यवाद. आईबाबांनाही तुमचे प्रोफाइल आवडले.',
  'छान! सुट्टीच्या दिवशी तुम्हाला काय करायला आवडते?',
  'गडांवर भटकायला! मागच्या रविवारी राजगड झाला. आणि तुम्हाला?',
  'मलाही. पण गडापेक्षा वरचे पिठले-भाकरी जास्त आवडते 😄',
  'मग आपले नक्की जमेल. दोन्ही घरच्यांची एकदा भेट ठरवूया का?',
  'हो, नक्की. येत्या रविवारी सकाळी अकरा वाजता चालेल?',
  'चालेल. बाबा आज संध्याकाळी तुमच्या घरी फोन करतील.',
];

export const IN_HINDI: Script = [
  'नमस्ते! आपकी प्रोफ़ाइल हमारे परिवार को बहुत अच्छी लगी।',
  'नमस्ते, धन्यवाद। अपने परिवार के बारे में कुछ बताइए।',
  'घर में माँ, पिताजी और दादी हैं। दादी को सबसे ज़्यादा जल्दी है 😊',
  'हमारे यहाँ यही हाल नानी का है! शादी के बाद शहर बदलने के बारे में आपकी क्या राय है?',
  'दोनों का काम जहाँ ठीक चले, वही शहर अच्छा। शनिवार को फ़ोन पर बात करें?',
];

export const IN_ENGLISH: Script = [
  'Hello! We seem to want the same things, and I would be glad to talk.',
  'Hello, and thank you. What does an ordinary weekend look like for you?',
  'A long walk, lunch with my parents, and one ambitious recipe that usually fails.',
  'I can offer a reliable poha in return. Shall we let our families speak this week?',
];

export const ASKING_FOR_MONEY: Script = [
  'I saw your profile and knew at once that you are the one.',
  'Thank you. I would like our families to speak first.',
  'Of course, soon. I am travelling for work just now.',
  'No hurry. When are you back?',
  'My card is blocked at the airport. Please send Rs 15,000 urgently, I will return it next week.',
];

export const WAITING_NOTES = [
  'नमस्कार. आमच्या घरी तुमचे स्थळ सर्वांना आवडले. पुढे बोलूया का?',
  'Hello! Your profile made me smile. I would be happy to know you better.',
  'नमस्ते! अगर आपको ठीक लगे, तो हमारे परिवार आपस में बात कर सकते हैं।',
];

export const PRIVATE_NOTES = [
  'Aai liked this one. Ask about moving cities.',
  'मामांच्या ओळखीचे कुटुंब. रविवारी फोन करायचा.',
];
