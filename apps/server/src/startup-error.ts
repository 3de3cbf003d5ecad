/** Something that the host can put right. It is printed as one line, with no stack. */
export class StartupError extends Error {}

export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}
