let lastJob: Promise<unknown> = Promise.resolve();

/**
 * Saving and rereading may both rename sources. So they, and whatever else gives the host a source's name or takes one
 * from it, each wait until the page has followed the one before.
 */
export function inFileTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  return (lastJob = lastJob.then(job, job)) as Promise<Result>;
}
