const SHOWS_AFTER_MS = 1000;

/** Keeps a line up to date in a terminal while long work goes on, and takes it away afterwards. */
export async function withProgress<Result>(
  doing: string,
  work: Promise<Result>,
  shareDone?: () => number,
  terminal: NodeJS.WriteStream = process.stderr,
): Promise<Result> {
  if (!terminal.isTTY) return work;
  const began = performance.now();
  const show = (line: string) => (
    terminal.cursorTo(0),
    terminal.clearLine(1),
    terminal.write(line)
  );
  const timer = setInterval(() => {
    const taken = performance.now() - began;
    const figure = shareDone
      ? `${Math.floor(100 * shareDone())}%`
      : `${Math.floor(taken / 1000)} s`;
    if (taken >= SHOWS_AFTER_MS) show(`${doing}… ${figure}`);
  }, 250);
  return work.finally(() => (clearInterval(timer), show('')));
}
