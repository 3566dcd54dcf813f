const SLICE_MILLISECONDS = 12;

/** Through a message, since a hidden page throttles timers. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** For a long loop to await at every turn: now and then it lets the thread's other work run. */
export function createPacer(): () => Promise<void> | undefined {
  let due = performance.now() + SLICE_MILLISECONDS;
  return () => {
    if (performance.now() < due) return undefined;
    return nextTask().then(() => void (due = performance.now() + SLICE_MILLISECONDS));
  };
}
