import { refuse } from '@riposte/engine';
import { inWorker } from '../bounded.ts';
import type { CopyPart } from '../copy-parts.ts';
import { COPY_LIMITS } from '../limits.ts';

export const checkedInWorker = (fd: number, name?: string) =>
  inWorker<CopyPart>(
    'checking',
    { name },
    {
      fd,
      patienceMs: () => COPY_LIMITS.copyStalledMs,
      takesMore: (what) =>
        refuse(`This file takes more ${what} to read than any campaign does.`, 'limit'),
    },
  );
