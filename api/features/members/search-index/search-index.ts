import { shapeOf } from '#shared/contracts/schema/input.ts';
import { NameIndex } from '#shared/domain/names/name-index.ts';
import type { OwnCaste } from '#shared/domain/reading/own-castes.ts';
import { NUMBER_NAMES, TEXT_NAMES, type Facts } from './columns.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { NONE, NumberColumn } from './number-column.ts';
import { TextSortKey } from './sort-key.ts';
import { TextColumn } from './text-column.ts';

const spaced = (one: string, other: string) => (one && other ? `${one} ${other}` : one || other);
const byText = (column: TextColumn) => new TextSortKey((id) => column.textAt(id));

/** Every member, listed or not, as one server holds them in memory. A row's number is the member's id. */
export class SearchIndex {
  readonly everyone = new IdSet();
  readonly numbers = shapeOf(NUMBER_NAMES, () => new NumberColumn());
  readonly texts = shapeOf(TEXT_NAMES, () => new TextColumn());
  readonly names = new NameIndex();
  /** The owners' castes, once read. It is replaced whenever the log moves on. */
  ownCastes: { list?: readonly OwnCaste[] } = {};
  readonly textOrders = {
    fullName: new TextSortKey((id) => spaced(this.givenNames(id), this.texts.lastName.textAt(id))),
    marriageStatus: byText(this.texts.marriageStatus),
    gender: byText(this.texts.gender),
    education: byText(this.texts.educationOrder),
    occupation: byText(this.texts.occupationOrder),
    city: byText(this.texts.cityOrder),
  };

  private readonly numberColumns = Object.values(this.numbers);
  private readonly textColumns = Object.values(this.texts);
  private readonly textSortKeys = Object.values(this.textOrders);

  put(id: number, [numbers, texts]: Facts): void {
    this.everyone.add(id);
    this.numberColumns.forEach((column, at) => column.set(id, numbers[at] ?? NONE));
    this.textColumns.forEach((column, at) => column.set(id, texts[at] ?? ''));
    for (const key of this.textSortKeys) key.note(id);
    this.names.set(id, this.givenNames(id), this.texts.lastName.textAt(id));
  }

  remove(id: number): void {
    this.put(id, [[], []]);
    this.everyone.delete(id);
  }

  /** The distinct texts that the columns have learnt. They keep those that no one holds any more. */
  textCount(): number {
    return this.textColumns.reduce((sum, { texts }) => sum + texts.length, 0);
  }

  private givenNames(id: number): string {
    return spaced(this.texts.firstName.textAt(id), this.texts.middleName.textAt(id));
  }
}
