/** This worker cannot do a job, though another might. */
export class WorkerUnfitError extends Error {}
