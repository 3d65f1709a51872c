export interface Name {
  latin: string;
  devanagari: string;
}

/** From "Asha आशा, Mira मीरा". */
export const names = (list: string): Name[] =>
  list.split(',').map((pair) => {
    const [latin = '', devanagari = ''] = pair.trim().split(' ');
    return { latin, devanagari };
  });

export type GivenNames = Record<'men' | 'women' | 'fathers' | 'mothers', Name[]>;

export const MARATHI: GivenNames = {
  men: names(`Abhijit अभिजित, Aditya आदित्य, Ajinkya अजिंक्य, Akshay अक्षय, Amol अमोल, Aniket अनिकेत,
    Chinmay चिन्मय, Ganesh गणेश, Gaurav गौरव, Harshal हर्षल, Kedar केदार, Kunal कुणाल, Mahesh महेश,
    Mandar मंदार, Mayur मयूर, Nikhil निखिल, Nilesh निलेश, Omkar ओंकार, Pranav प्रणव, Prasad प्रसाद,
    Pratik प्रतीक, Rahul राहुल, Rohan रोहन, Rushikesh ऋषिकेश, Sachin सचिन, Sagar सागर, Sanket संकेत,
    Saurabh सौरभ, Shubham शुभम, Siddharth सिद्धार्थ, Swapnil स्वप्नील, Tejas तेजस, Tushar तुषार,
    Vaibhav वैभव, Vishal विशाल, Yogesh योगेश`),
  women: names(`Aishwarya ऐश्वर्या, Amruta अमृता, Ankita अंकिता, Anuja अनुजा, Ashwini अश्विनी,
    Bhagyashri भाग्यश्री, Dipali दीपाली, Gauri गौरी, Gayatri गायत्री, Ketaki केतकी, Komal कोमल,
    Madhura मधुरा, Manasi मानसी, Mayuri मयुरी, Mrunal मृणाल, Neha नेहा, Nikita निकिता, Pallavi पल्लवी,
    Pooja पूजा, Prachi प्राची, Prajakta प्राजक्ता, Priya प्रिया, Priyanka प्रियांका, Rasika रसिका,
    Rutuja ऋतुजा, Sakshi साक्षी, Sayali सायली, Shraddha श्रद्धा, Shruti श्रुती, Shweta श्वेता,
    Sneha स्नेहा, Snehal स्नेहल, Sonali सोनाली, Tanvi तन्वी, Tejaswini तेजस्विनी, Vaishnavi वैष्णवी`),
  fathers: names(`Anil अनिल, Arun अरुण, Ashok अशोक, Balasaheb बाळासाहेब, Chandrakant चंद्रकांत,
    Dattatray दत्तात्रय, Dilip दिलीप, Dnyaneshwar ज्ञानेश्वर, Madhukar मधुकर, Mohan मोहन, Prakash प्रकाश,
    Rajendra राजेंद्र, Ramesh रमेश, Ravindra रवींद्र, Sanjay संजय, Shivaji शिवाजी, Subhash सुभाष,
    Sunil सुनील, Suresh सुरेश, Vasant वसंत, Vijay विजय, Vilas विलास`),
  mothers: names(`Alka अलका, Anita अनिता, Asha आशा, Chhaya छाया, Jayashri जयश्री, Kalpana कल्पना,
    Lata लता, Mangal मंगल, Manisha मनीषा, Nanda नंदा, Sangita संगीता, Shobha शोभा, Sunanda सुनंदा,
    Sunita सुनीता, Surekha सुरेखा, Ujwala उज्ज्वला, Vandana वंदना`),
};

export const NORTHERN: GivenNames = {
  men: names(`Abhishek अभिषेक, Amit अमित, Ankit अंकित, Arpit अर्पित, Deepak दीपक, Harsh हर्ष,
    Manish मनीष, Mohit मोहित, Piyush पीयूष, Rahul राहुल, Rishabh ऋषभ, Varun वरुण, Yash यश`),
  women: names(`Aditi अदिति, Anjali अंजलि, Divya दिव्या, Garima गरिमा, Khushbu खुशबू, Megha मेघा,
    Nidhi निधि, Payal पायल, Priya प्रिया, Ritika रितिका, Shivani शिवानी, Swati स्वाति`),
  fathers: names('Dinesh दिनेश, Kailash कैलाश, Mahendra महेंद्र, Rajesh राजेश, Rakesh राकेश, Vinod विनोद'),
  mothers: names('Kiran किरण, Mamta ममता, Manju मंजू, Rekha रेखा, Sarita सरिता, Usha उषा'),
};

export const MUSLIM: GivenNames = {
  men: names(
    'Arif आरिफ, Faizan फैजान, Imran इमरान, Irfan इरफान, Junaid जुनैद, Sameer समीर, Sohail सोहेल',
  ),
  women: names(
    'Afreen आफरीन, Ayesha आयशा, Heena हिना, Nazia नाजिया, Sana सना, Tabassum तबस्सुम, Zoya झोया',
  ),
  fathers: names('Anwar अन्वर, Iqbal इकबाल, Rafiq रफीक, Salim सलीम, Yusuf युसूफ'),
  mothers: names('Farida फरीदा, Nasreen नसरीन, Parveen परवीन, Rukhsana रुखसाना'),
};

export const CHRISTIAN: GivenNames = {
  men: names('Alwyn आल्विन, Daniel डॅनियल, Jason जेसन, Kevin केविन, Ryan रायन'),
  women: names('Alisha अलिशा, Maria मारिया, Melissa मेलिसा, Rachel रेचल, Sharon शॅरन'),
  fathers: names('Anthony अँथनी, Francis फ्रान्सिस, Joseph जोसेफ, Peter पीटर'),
  mothers: names('Agnes ॲग्नेस, Rita रिटा, Stella स्टेला, Teresa तेरेसा'),
};

export const SIKH: GivenNames = {
  men: names('Amandeep अमनदीप, Gurpreet गुरप्रीत, Harjot हरजोत, Manjot मनजोत'),
  women: names('Harleen हरलीन, Jasleen जसलीन, Navneet नवनीत, Simran सिमरन'),
  fathers: names('Baldev बलदेव, Jaswant जसवंत, Kuldeep कुलदीप'),
  mothers: names('Manjit मनजीत, Paramjit परमजीत, Surinder सुरिंदर'),
};

/** Given to sons and daughters alike. */
export const FOR_ANYONE = names('Kiran किरण, Shital शीतल, Suhas सुहास, Madhu मधू, Shashi शशी');
