import { documentsOf, type Setting, type View } from '@riposte/engine';
import { onDestroy } from 'svelte';
import type { Jobs, Order, Report, Yielded } from './jobs.ts';
import JobWorker from './worker.ts?worker';

/** Prep can run to megabytes, which would be copied for every run. Foes are made from the setting. */
export function viewForJobs(
  view: View,
  setting: Setting | undefined = view.documents.narrator?.ownSetting?.setting,
): View {
  const narrator = {
    ...documentsOf({ documents: {} }, 'narrator'),
    ownSetting: setting && { yaml: '', setting },
  };
  return { ...view, documents: { narrator } };
}

/** One kind of job, with a worker of its own for as long as the component lives. */
export class Job<Name extends keyof Jobs> {
  /** The latest that the job has yielded. It stays up until the next run has something to show. */
  result = $state.raw<Yielded<Name>>();
  problem = $state<string>();
  isBusy = $state(false);
  private ticket = 0;
  private worker?: Worker;

  constructor(private readonly name: Name) {
    onDestroy(() => this.worker?.terminate());
  }

  run(...inputs: Parameters<Jobs[Name]>): void {
    this.isBusy = true;
    this.worker ??= this.hire();
    this.worker.postMessage({ ticket: ++this.ticket, name: this.name, inputs } satisfies Order);
  }

  private hire(): Worker {
    const worker = new JobWorker();
    worker.onmessage = ({ data: { ticket, result, end } }: MessageEvent<Report>) => {
      if (ticket !== this.ticket) return;
      this.isBusy = !end;
      this.problem = end?.problem;
      if (!end || end.problem) this.result = result as Yielded<Name>;
    };
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      this.isBusy = false;
      this.problem = 'This could not be loaded. Check your connection and try again.';
    };
    return worker;
  }
}
