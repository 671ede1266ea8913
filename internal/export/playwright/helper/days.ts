/** A day that is told from today. Its parts apply in their order, and `ofMonth: 31` is a month's last. */
export interface Relative { toward?: number; weekday?: number; months?: number; ofMonth?: number; days?: number }

const DAY = 864e5;
const DAY_MARK = /(\d{4}-\d\d-\d\d) ‹[^›]+›/g;

/** Whether a text has a day that the script in the page knows from a mere text. */
export const hasDay = (text: string): boolean => text.search(DAY_MARK) >= 0;

/** Leaves only the day of each mark, for what is compared outside the page. */
export const plainDays = (text: string): string => text.replace(DAY_MARK, '$1');

/** Moves a time in UTC to a day of another month, or to its last where it is too short. */
function inMonth(time: number, months: number, day = new Date(time).getUTCDate()): number {
  const date = new Date(time);
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  return date.setUTCDate(Math.min(day, date.getUTCDate()));
}

/** A test's time, which all its pages share. */
export class Clock {
  /** How far steps have moved it, in milliseconds. */
  passed = 0;
  zone?: string;
  private isUsed = false;
  private readonly began = Date.now();

  constructor(readonly fixed?: number) {}

  private at(real: number): number {
    return (this.fixed ?? real) + this.passed;
  }

  private offsetAt(time: number): number {
    const name = new Intl.DateTimeFormat('en', { timeZone: this.zone, timeZoneName: 'longOffset' }).format(time);
    const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d+):(\d+)/.exec(name) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  }

  private dayAt(real: number, { toward = 0, weekday = 0, months = 0, ofMonth, days = 0 }: Relative = {}): string {
    let wall = this.at(real) + this.offsetAt(this.at(real));
    wall += toward * ((toward * (weekday - new Date(wall).getUTCDay()) + 6) % 7 + 1) * DAY;
    return new Date(inMonth(wall, months, ofMonth) + days * DAY).toISOString().slice(0, 10);
  }

  /** The day for some words, marked as one. Once midnight has passed, it also has what they meant as the test began. */
  day(words: string, relative?: Relative): string {
    this.isUsed = true;
    const [day, earlier] = [Date.now(), this.began].map((real) => this.dayAt(real, relative));
    return `${day} ‹${words}${earlier === day ? '' : `, or ${earlier}`}›`;
  }

  /** Whether the test's dates have changed under it. */
  hasCrossedMidnight(): boolean {
    return this.isUsed && this.dayAt(this.began) !== this.dayAt(Date.now());
  }

  /** Months and days go by the calendar, so they keep the time of day. */
  pass({ months = 0, days = 0, seconds = 0 }): void {
    const start = this.at(Date.now());
    const wall = inMonth(start + this.offsetAt(start), months) + days * DAY;
    // A time that the clocks skip or repeat is read with the offset from before the change.
    const offsets = [this.offsetAt(wall - DAY), this.offsetAt(wall + DAY)];
    const end = months || days ? wall - (offsets.find((offset) => this.offsetAt(wall - offset) === offset) ?? offsets[0]) : start;
    this.passed += end - start + seconds * 1000;
  }
}
