/**
 * Caches a costly, pure function of a text that recurs, such as a name. The cache is emptied when
 * it is full. Callers share each result, so they must not change it.
 */
export function memoize<Answer>(
  work: (text: string) => Answer,
  most = 5000,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= most) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
