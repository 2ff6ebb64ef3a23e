/** The server's time, which is the only one that deadlines are measured in. */
export class ServerClock {
  private ahead = 0;

  now(): number {
    return Date.now() + this.ahead;
  }

  /** From a reply, which is fresh. */
  set(serverTime: number): void {
    this.ahead = serverTime - Date.now();
  }

  /** From a push, which may be late and so proves only that it is no earlier than this. */
  atLeast(serverTime: number): void {
    if (serverTime > this.now()) this.set(serverTime);
  }
}
