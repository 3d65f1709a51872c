const MOST_CACHED = 5000;

/**
 * Caches a costly, pure function of a text that recurs, such as a name. The cache is emptied when
 * it is full. Callers share each result, so they must not change it.
 */
export function memoize<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= MOST_CACHED) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
