const MOST_REMEMBERED = 5000;

/**
 * For a dear, pure function of a text that keeps recurring, such as a name. It forgets everything
 * when it is full. Callers share each answer, so they must not change it.
 */
export function remembered<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
