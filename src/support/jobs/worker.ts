import { refusalIn } from '../errors.js';

interface WorkerRequest {
  readonly module: string;
  readonly name: string;
  readonly input: unknown;
}

/** An error loses its class between threads, so one that is meant for the user travels as a value. */
export type WorkerReply = { readonly output: unknown } | { readonly refusal: string };

export default async function serve({ module, name, input }: WorkerRequest): Promise<WorkerReply> {
  const tasks: Record<string, (input: unknown) => unknown> = await import(module);
  // Bundling may rename a function, so its own name need not be the one that it is exported under.
  const [run] = Object.values(tasks).filter((task) => task?.name === name);
  try {
    return { output: await run(input) };
  } catch (error) {
    return { refusal: refusalIn(error) };
  }
}
