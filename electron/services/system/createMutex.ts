type Mutex = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs jobs one after another, whether or not the earlier ones fail. */
export function createMutex(): Mutex {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => (last = last.then(job, job)) as ReturnType<typeof job>;
}
