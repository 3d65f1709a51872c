// A biodata's source, named like `07-mr-photo.txt`: how it looks, its text under `== biodata`, and
// its right answers under `== answers`. README.md beside this file describes the format.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { object, string, type InferType } from 'yup';
import { parseAnswer, type Answer } from './answers.ts';
import { FONTS, GROUNDS } from './styles.ts';

const FORMS = ['text', 'word', 'pdf', 'scan', 'screenshot', 'photo'] as const;
type Form = (typeof FORMS)[number];

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

const lookSchema = object({
  font: string().oneOf(keysOf(FONTS)).default('Noto Sans'),
  ground: string().oneOf(keysOf(GROUNDS)).default('white'),
  border: string().oneOf(['line', 'double', 'ornate'] as const),
  table: string().oneOf(['ruled', 'tabs', 'stacked'] as const),
  colon: string(),
  portrait: string().oneOf(['Female', 'Male'] as const),
  emblem: string().oneOf(['yes'] as const),
}).exact();
export type Look = InferType<typeof lookSchema>;

export interface Source {
  name: string;
  language: string;
  form: Form;
  look: Look;
  text: string;
  answers: Answer[];
}

function pairsIn(part: string): [key: string, value: string][] {
  return part
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [, key, value] = /^(\S+): (.+)$/.exec(line) ?? [];
      if (!key || !value) throw new Error(`"${line}" is not "name: value".`);
      return [key, value];
    });
}

export function parseSource(name: string, content: string): Source {
  const [, language, ending] = /-(mr|hi|en)-(\w+)$/.exec(name) ?? [];
  const form = FORMS.find((each) => each === ending);
  const [look = '', text, answers] = content.split(/^== (?:biodata|answers)\n/m);
  if (!language || !form) throw new Error('Its name must end in a language and a form.');
  if (!text || !answers) throw new Error('It needs "== biodata" and "== answers".');
  return {
    name,
    language,
    form,
    look: lookSchema.validateSync(Object.fromEntries(pairsIn(look))),
    text: text.trimEnd(),
    answers: pairsIn(answers).map(([key, value]) => parseAnswer(key, value)),
  };
}

export function readSet(folder: string): Source[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  return files.sort().map((file) => {
    try {
      return parseSource(
        path.basename(file, '.txt'),
        readFileSync(path.join(folder, file), 'utf8'),
      );
    } catch (cause) {
      throw new Error(`${file} is not a biodata's source.`, { cause });
    }
  });
}
