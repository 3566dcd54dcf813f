const WORDS = new Intl.Segmenter('zh', { granularity: 'word' });
const LETTERS = new Intl.Segmenter('zh', { granularity: 'grapheme' });
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Pd}.,:;!?%…·、。，：；！？]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;

/** Runs that a line may not break: a word with the punctuation and the space that cling to it. */
function runsOf(paragraph: string): string[] {
  const runs: string[] = [];
  for (const { segment } of WORDS.segment(paragraph)) {
    const clings = runs.length > 0 && (NEVER_FIRST.test(segment) || NEVER_LAST.test(runs[runs.length - 1]));
    runs.push(clings ? runs.pop() + segment : segment);
  }
  return runs;
}

/** Breaks text, spaced or Chinese, into lines that fit. Only a run too long for any line is broken within. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const parts = runsOf(paragraph.replace(/\p{Cc}/gu, ' ')).flatMap((run) =>
      fits(run.trimEnd()) ? run : Array.from(LETTERS.segment(run), ({ segment }) => segment),
    );
    const lines = [''];
    for (const part of parts) {
      const line = lines[lines.length - 1];
      if (line && !fits((line + part).trimEnd())) lines.push(part);
      else lines[lines.length - 1] += part;
    }
    return lines.map((line) => line.trimEnd());
  });
}
