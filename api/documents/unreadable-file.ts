export type UnreadableReason =
  | 'empty'
  | 'unsupportedType'
  | 'corrupt'
  | 'tooManyPixels'
  | 'tooFewPixels'
  | 'tooManyPages'
  | 'passwordNeeded'
  /** These four are said only of a biodata. */
  | 'tooLong'
  | 'oldWord'
  | 'oldFont'
  | 'noPrint'
  /** It ran past the cap on time, or the one on memory. */
  | 'tooSlow'
  /** Too many files are waiting. The same file may do later. */
  | 'busy';

/** An upload that was refused, for a reason that its sender can be told. */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';
  readonly reason: UnreadableReason;

  constructor(reason: UnreadableReason) {
    super(`The file was refused: ${reason}`);
    this.reason = reason;
  }
}
