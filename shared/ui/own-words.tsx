import type { OwnText } from '#shared/contracts/records/own-words.ts';
import styles from './own-words.module.css';

// What the owners wrote, as the public pages show it and the console previews it.

export function OwnParagraphs({ text, language }: OwnText) {
  return (
    <div className={styles.paragraphs} lang={language}>
      {text.split('\n\n').map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

export function StoryCard({ couple, story }: { couple: OwnText; story: OwnText }) {
  return (
    <figure className={styles.story}>
      <blockquote>
        <OwnParagraphs {...story} />
      </blockquote>
      <figcaption lang={couple.language}>{couple.text}</figcaption>
    </figure>
  );
}
