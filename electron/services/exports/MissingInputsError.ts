/** An export stopped because it would lack something that the piece asks for. Each line names one thing. */
export class MissingInputsError extends Error {
  constructor(lines: readonly string[]) {
    super(lines.join('\n'));
  }
}
