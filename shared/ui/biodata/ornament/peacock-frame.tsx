import { count, Paper, petal } from './parts.tsx';

const TEAL = '#0b4650';
const GOLD = '#dcb45a';
const PANEL = 76;

const barbs = (length: number) =>
  count(Math.round(length / 1.3))
    .map((index) => {
      const y = -4 - index * 1.05;
      const reach = 1.5 + (index / length) * 7;
      return [reach, -reach].map((x) => `M0 ${y}q${x * 0.7} -1.5 ${x} -5.5`).join('');
    })
    .join('');

function Feather({ length }: { length: number }) {
  return (
    <>
      <path d={barbs(length - 9)} fill="none" stroke="#3fa08b" strokeWidth=".22" />
      <path d={`M0 0V${10 - length}`} stroke={GOLD} strokeWidth=".3" />
      <g transform={`translate(0 ${14 - length})`}>
        <path d={petal(14, 6.4)} fill="#2a8c74" stroke={GOLD} strokeWidth=".2" />
        <path d={petal(10, 4.6)} fill={GOLD} transform="translate(0 -1.4)" />
        <ellipse cy="-5.7" rx="2.1" ry="2.5" fill="#1b9bb5" />
        <path d="M0-4.5c-2 .6-1.7-2.7 0-2.9c1.7.2 2 3.5 0 2.9Z" fill="#15265e" />
      </g>
    </>
  );
}

function Fan({ angles, length }: { angles: number[]; length: number }) {
  return angles.map((angle) => (
    <g key={angle} transform={`rotate(${angle})`}>
      <Feather length={length} />
    </g>
  ));
}

const peacock = (
  <>
    <Fan angles={[-80, -60, -40, -20, 0, 20, 40, 60, 80]} length={34} />
    <g transform="scale(.66)">
      <Fan angles={[-70, -42, -14, 14, 42, 70]} length={33} />
    </g>
    <path
      d="M0 5C-6 5-6.5-1.5-3-4.5C-1-6.3-.6-8-1.6-9.8L-4.4-10.2L-2-11.4C-1.2-13.6 2.2-13.2 2.2-10.2C2.2-7.5 2-6.5 3.6-4C6.2 0 5 5 0 5Z"
      fill="#1763b0"
      stroke={GOLD}
      strokeWidth=".3"
    />
    <circle cx="-.5" cy="-11.2" r=".4" fill="#fff" />
    <path d="M.3-12.8l-1-2.2M.3-12.8l.3-2.5M.3-12.8l1.5-2" stroke="#fff3d0" strokeWidth=".3" />
  </>
);

const scallops = count(54)
  .map((index) => `M${PANEL} ${index * 5.5}a2 2.75 0 0 1 0 5.5Z`)
  .join('');

export const peacockFrame = (
  <Paper colour="#fffdf8">
    <path d={scallops} fill={GOLD} />
    <rect width={PANEL} height="297" fill={TEAL} />
    <path d={`M${PANEL - 1.6} 0V297`} stroke={GOLD} strokeWidth=".3" />
    <g transform="translate(37.5 284) scale(.92)">{peacock}</g>
    <g transform="translate(211 -1) scale(.85)">
      <Fan angles={[-108, -162]} length={30} />
      <Fan angles={[-135]} length={36} />
    </g>
  </Paper>
);

/** Takes the place of a photo. */
export const peacockFeathers = (
  <svg viewBox="-22 -50 44 56" aria-hidden="true">
    <Fan angles={[-20, 20]} length={38} />
    <Fan angles={[0]} length={45} />
  </svg>
);
