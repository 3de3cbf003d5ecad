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

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
