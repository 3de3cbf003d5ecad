import { parseArgs, type ParseArgsConfig } from 'node:util';
import { causeOf, StartupError } from '../startup-error.ts';

export function readArguments<Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new StartupError(
      `${causeOf(error)
        .replace(/\.?\s*$/, '')
        .replaceAll('\n', ' ')}. Try riposte --help.`,
    );
  }
}

export function fileArgument(command: string, args: string[]): string {
  const [path, ...others] = readArguments(args, {}).positionals;
  if (!path || others.length) throw new StartupError(`Name one file: riposte ${command} FILE`);
  return path;
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
};

/** Stops with one line: what went wrong with the file, and what became of the work. */
export const failingOn = (path: string, outcome: string) => (error: unknown) => {
  const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
  const cause = problem ? `Cannot use ${path}: ${problem}` : causeOf(error).replace(/\.$/, '');
  throw new StartupError(`${cause}. ${outcome}`);
};

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
