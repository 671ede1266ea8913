interface Seat { markOthersAction(): Promise<void> }

/** The people of a test, who have a browser context each. The test's own is under ''. */
export class Company<T extends Seat> {
  readonly seats: Map<string, T>;
  /** When another person's action has ended, for each who has not acted since. */
  private readonly news = new Map<T, number>();
  private actor?: T;

  constructor(public current: T) {
    this.seats = new Map([['', current]]);
  }

  private others(seat: T): T[] {
    return [...this.seats.values()].filter((other) => other !== seat);
  }

  async noteAction(actor: T): Promise<void> {
    this.actor = actor;
    this.news.delete(actor);
    for (const other of this.others(actor)) await other.markOthersAction();
  }

  turnTo(person: string): T {
    for (const other of this.actor ? this.others(this.actor) : []) this.news.set(other, Date.now());
    this.actor = undefined;
    return (this.current = this.seats.get(person) ?? this.current);
  }

  othersActed(seat: T): number {
    return this.news.get(seat) ?? 0;
  }

  get person(): string {
    return [...this.seats].find(([, seat]) => seat === this.current)?.[0] ?? '';
  }
}
