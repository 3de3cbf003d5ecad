import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '@riposte/engine';
import { readCampaignFile, type CheckedFile } from './checking.ts';

const COMMITS_PER_PIECE = 500;

/** The log comes as pieces of JSON, so that the main thread can take it in between moves. */
export type WorkersAnswer = { refusal: Refusal } | (Omit<CheckedFile, 'log'> & { log: string[] });

async function check(bytes: Uint8Array): Promise<WorkersAnswer> {
  try {
    const { log, ...file } = await readCampaignFile(bytes);
    const pieces = [];
    for (let start = 0; start < log.length; start += COMMITS_PER_PIECE)
      pieces.push(JSON.stringify(log.slice(start, start + COMMITS_PER_PIECE)));
    return { ...file, log: pieces };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { refusal: thrown };
    throw thrown;
  }
}

parentPort?.postMessage(await check(workerData as Uint8Array));
