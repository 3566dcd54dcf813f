/** This worker cannot do a job, though another might. */
export class Unfit extends Error {}
