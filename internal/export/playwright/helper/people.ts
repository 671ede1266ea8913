interface Seat { markOthersAction(): Promise<void>; expectNews(): Promise<void> }

/** The people of a test, who have a browser context each. The test's own is under ''. */
export class Company<T extends Seat> {
  readonly seats: Map<string, T>;
  /** The current person has done something in this turn. */
  private stirred = false;
  /** For each, when the last turn has ended in which another did something. */
  readonly othersActed = new Map<T, number>();
  /** For each whose action is yet to be checked, the others who have not acted since. */
  readonly awaited = new Map<T, Set<T>>();

  constructor(public current: T) {
    this.seats = new Map([['', current]]);
  }

  private get others(): T[] {
    return [...this.seats.values()].filter((other) => other !== this.current);
  }

  /** Notes that the current person does something of which news may reach the others. */
  async stir(): Promise<void> {
    this.stirred = true;
    for (const other of this.others) await other.expectNews();
  }

  /** A toast that has come and gone on another person's page is then of the past, unless that person's own action is yet to be checked. */
  async noteAction(): Promise<void> {
    await this.stir();
    this.awaited.set(this.current, new Set(this.others));
    for (const other of this.others) if (!this.awaited.get(other)?.delete(this.current)) await other.markOthersAction();
  }

  turnTo(person: string): T {
    for (const other of this.stirred ? this.others : []) this.othersActed.set(other, Date.now());
    this.stirred = false;
    return (this.current = this.seats.get(person) ?? this.current);
  }

  get person(): string {
    return [...this.seats].find(([, seat]) => seat === this.current)?.[0] ?? '';
  }
}
