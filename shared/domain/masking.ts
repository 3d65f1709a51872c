/** What is known of the Aadhaar numbers on a stored document. */
export const MASKINGS = [
  /** Every number and code that was found has been blacked out. */
  'masked',
  /** There was nothing to black out. */
  'clear',
  /** A number may still be legible. */
  'unsure',
  /** It was `unsure`, and the member has since covered the number or said that none shows. */
  'covered',
  /** A reviewer has blacked out what was left, or seen that nothing is. */
  'checked',
] as const;
export type Masking = (typeof MASKINGS)[number];

/** A document comes with its `Masking` under this name. */
export const MASKING_HEADER = 'X-Masking';

/** Areas are in ten-thousandths of the picture's width and height, whatever size it is shown at. */
export const AREA_SCALE = 10_000;
export const MAX_AREAS = 20;

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const UPLOAD_STAGES = ['waiting', 'opening', 'reading', 'saving'] as const;
type UploadStage = (typeof UPLOAD_STAGES)[number];

export interface UploadProgress {
  stage: UploadStage;
  /** Of all the server's work on the file. */
  percent: number;
}
