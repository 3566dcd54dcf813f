interface Paced<Value> {
  send(value: Value): void;
  /** Ends it, after handing on any value that is still waiting if `flushes`. */
  stop(flushes: boolean): void;
}

/** Hands a value on at once. Of those that follow before the next frame, only the last is handed on, in that frame. */
export function oncePerFrame<Value extends object>(handle: (value: Value) => void): Paced<Value> {
  let waiting: Value | undefined;
  let frame: number | undefined;

  const handOn = (): void => {
    const value = waiting;
    waiting = undefined;
    if (value) handle(value);
    // Asked for last, so that a drawing which this value asked for comes before the next value.
    frame = value && requestAnimationFrame(handOn);
  };
  return {
    send(value) {
      waiting = value;
      if (frame === undefined) handOn();
    },
    stop(flushes) {
      if (frame !== undefined) cancelAnimationFrame(frame);
      if (flushes && waiting) handle(waiting);
    },
  };
}
