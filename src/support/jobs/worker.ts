import { NonoforgeError } from '../errors.js';

export interface WorkerRequest {
  readonly module: string;
  readonly name: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so one that is meant for the user travels as a value. */
export type WorkerReply = { readonly output: unknown } | { readonly refusal: string };

type TaskModule = Readonly<Record<string, (input: unknown) => unknown>>;

export default async function serve({ module, name, input }: WorkerRequest): Promise<WorkerReply> {
  const tasks: TaskModule = await import(module);
  // Bundling may rename a function, so its own name need not be the one that it is exported under.
  const [run] = Object.values(tasks).filter((task) => task?.name === name);
  try {
    return { output: await run(input) };
  } catch (error) {
    if (error instanceof NonoforgeError) return { refusal: error.message };
    throw error;
  }
}
