import { Around, count, Paper, petal } from './parts.tsx';

const STEM = '#6f8f63';
const LEAVES = ['#8fae82', '#b5cba6', '#6f9468'];
const BLUSH = '#c9788a';

const blossom = (
  <g stroke={BLUSH} strokeWidth=".2">
    <Around times={7}>
      <path d={petal(5.4, 2.7)} fill="#fff" />
    </Around>
    <g transform="rotate(25)">
      <Around times={5}>
        <path d={petal(3.2, 1.8)} fill="#fbe7e8" />
      </Around>
    </g>
    <circle r=".8" fill="#e9b949" stroke="none" />
  </g>
);

const bud = (
  <>
    <path d="M0 0V-3.4" stroke={STEM} strokeWidth=".25" />
    <path
      d={petal(3.8, 1.6)}
      transform="translate(0 -3)"
      fill="#fbe7e8"
      stroke={BLUSH}
      strokeWidth=".2"
    />
  </>
);

const sway = (x: number) => Math.sin(x / 9) * 1.8;

/** A creeper along the x axis, whose leaves grow smaller towards its tip. */
function Vine({ length }: { length: number }) {
  const nodes = count(Math.floor(length / 4.4)).map((index) => ({
    index,
    place: `translate(${index * 4.4 + 4} ${sway(index * 4.4 + 4)}) scale(${1 - (index * 2.2) / length})`,
  }));
  const stem = count(length).map((x) => `${x},${sway(x).toFixed(2)}`);
  return (
    <>
      <polyline points={stem.join(' ')} fill="none" stroke={STEM} strokeWidth=".35" />
      {nodes.map(({ index, place }) => (
        <g key={index} transform={place}>
          <path
            d={petal(8.6, 3)}
            fill={LEAVES[index % 3]}
            transform={`rotate(${index % 2 ? 48 : 132})`}
          />
          {index % 3 === 2 && <g transform={`rotate(${index % 2 ? 135 : 45})`}>{bud}</g>}
        </g>
      ))}
      {nodes.map(
        ({ index, place }) =>
          index % 4 === 3 && (
            <g key={index} transform={`${place} scale(.85)`}>
              {blossom}
            </g>
          ),
      )}
    </>
  );
}

function Corner({ across, down }: { across: number; down: number }) {
  return (
    <>
      <Vine length={across} />
      <g transform="rotate(90) scale(1 -1)">
        <Vine length={down} />
      </g>
      <g transform="translate(1.5 1.5) scale(1.35)">{blossom}</g>
    </>
  );
}

export const jasmineFrame = (
  <Paper colour="#fff">
    <g fill="none" stroke="#cdb98a">
      <rect x="10" y="10" width="190" height="277" rx="3" strokeWidth=".4" />
      <rect x="11.5" y="11.5" width="187" height="274" rx="2" strokeWidth=".15" />
    </g>
    {['translate(10.5 10.5)', 'translate(199.5 286.5) rotate(180)'].map((corner) => (
      <g key={corner} transform={corner}>
        <Corner across={76} down={94} />
      </g>
    ))}
    {['translate(199.5 10.5) scale(-1 1)', 'translate(10.5 286.5) scale(1 -1)'].map((corner) => (
      <g key={corner} transform={`${corner} scale(.75)`}>
        <Corner across={36} down={36} />
      </g>
    ))}
  </Paper>
);
