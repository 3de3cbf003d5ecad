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
