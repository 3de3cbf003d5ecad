import { Refusal } from '@riposte/engine';
import { jobs, type Order, type Report } from './jobs.ts';

let latest = 0;
const report = (message: Report) => postMessage(message);

onmessage = async ({ data: { ticket, name, inputs } }: MessageEvent<Order>) => {
  latest = ticket;
  try {
    for (const result of (jobs[name] as (...inputs: unknown[]) => Iterable<unknown>)(...inputs)) {
      report({ ticket, result });
      // Lets a newer order in, which replaces this one.
      await new Promise((resolve) => setTimeout(resolve));
      if (latest !== ticket) return;
    }
    report({ ticket, end: {} });
  } catch (thrown) {
    const isRefusal = thrown instanceof Refusal;
    report({
      ticket,
      end: { problem: isRefusal ? thrown.message : 'This could not be worked out.' },
    });
    if (!isRefusal) throw thrown;
  }
};
