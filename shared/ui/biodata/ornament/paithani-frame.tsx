import { Around, count, Paper, petal } from './parts.tsx';

const WINE = '#6d1129';
const ZARI = '#d9a845';
const IVORY = '#fffaee';
const LEAF = '#4d7a38';
const MARIGOLDS = ['#ef8f16', '#f7c23c'];
const SWAGS = 7;
const SWAG_WIDTH = 188 / SWAGS;

/** One side of a sari's woven border: diamonds, and a row of temple points. */
function Border({ length }: { length: number }) {
  const repeats = Math.round((length - 22) / 6);
  const step = (length - 22) / repeats;
  const along = (shape: (x: number) => string) =>
    count(repeats)
      .map((index) => shape(11 + (index + 0.5) * step))
      .join('');
  return (
    <>
      <path d={along((x) => `M${x} 3.6l2.1 2-2.1 2-2.1-2Z`)} fill={ZARI} />
      <path d={along((x) => `M${x} 4.9l.75.7-.75.7-.75-.7Z`)} fill={WINE} />
      <path d={along((x) => `M${x - step / 2} 5.1l.5.5-.5.5-.5-.5Z`)} fill={IVORY} />
      <path d={along((x) => `M${x - step / 2} 9.9h${step}L${x} 12.2Z`)} fill={WINE} />
      <path d={`M2.4 2.4H${length - 2.4}M8.8 8.8H${length - 8.8}`} stroke={ZARI} strokeWidth=".4" />
    </>
  );
}

const rosette = (
  <>
    <circle r="5.4" fill={WINE} stroke={ZARI} strokeWidth=".45" />
    <Around times={10}>
      <path d={petal(4.6, 1.4)} fill={ZARI} />
    </Around>
    <circle r="1.2" fill={WINE} stroke={IVORY} strokeWidth=".3" />
  </>
);

const mangoLeaf = (
  <>
    <path d={petal(9, 2.4)} fill={LEAF} />
    <path d="M0 0V-7.6" stroke={IVORY} strokeWidth=".15" />
  </>
);

const swag = count(12).map((index) => (
  <circle
    key={index}
    cx={(index / 11) * SWAG_WIDTH}
    cy={Math.sin((index / 11) * Math.PI) * 5.6}
    r="1.4"
    fill={MARIGOLDS[Math.min(index, 11 - index) % 2]}
    stroke={MARIGOLDS[0]}
    strokeWidth=".5"
    strokeDasharray=".45 .35"
  />
));

const toran = count(SWAGS).map((index) => (
  <g key={index} transform={`translate(${11 + index * SWAG_WIDTH} 12)`}>
    {index > 0 && <g transform="translate(0 1) rotate(180)">{mangoLeaf}</g>}
    {swag}
  </g>
));

const PAISLEY = 'M0 0C-7 0-9-7-5-11.5C-2-15 3-15 2.5-20C8-16 8.5-9 6.5-5C5.3-2 3 0 0 0Z';
const paisley = (
  <>
    <path
      d={PAISLEY}
      fill="none"
      stroke={ZARI}
      strokeWidth=".7"
      strokeDasharray=".01 1.3"
      strokeLinecap="round"
      transform="translate(0 1.3) scale(1.18)"
    />
    <path d={PAISLEY} fill={WINE} stroke={ZARI} strokeWidth=".4" />
    <g transform="translate(0 -6.4)">
      <Around times={8}>
        <path d={petal(4.4, 1.5)} fill={ZARI} />
      </Around>
      <circle r="1" fill={IVORY} />
    </g>
  </>
);

const watermark = (
  <g transform="translate(105 160)" fill="none" stroke="#f8eed6" strokeWidth=".45">
    <Around times={16}>
      <path d={petal(26, 11)} transform="translate(0 -36)" />
      <path d={petal(24, 7)} transform="rotate(11.25) translate(0 -12)" />
    </Around>
    <circle r="36" />
    <circle r="12" />
  </g>
);

export const paithaniFrame = (
  <Paper colour={WINE}>
    <rect x="10" y="10" width="190" height="277" fill={IVORY} />
    {watermark}
    <Border length={210} />
    <g transform="translate(210 297) rotate(180)">
      <Border length={210} />
    </g>
    <g transform="translate(210 0) rotate(90)">
      <Border length={297} />
    </g>
    <g transform="translate(0 297) rotate(-90)">
      <Border length={297} />
    </g>
    {toran}
    <g transform="translate(17 281.5) rotate(52) scale(.75)">{paisley}</g>
    <g transform="translate(193 281.5) scale(-1 1) rotate(52) scale(.75)">{paisley}</g>
    {['7 7', '203 7', '7 290', '203 290'].map((corner) => (
      <g key={corner} transform={`translate(${corner})`}>
        {rosette}
      </g>
    ))}
  </Paper>
);
