export interface TimeTable {
  readonly months: readonly string[];
}

export interface TimePlay {
  readonly time: number;
}
