const ARCH =
  'M20 420V190c0-26 14-42 34-50 0-34 24-54 54-56 8-34 44-42 72-74 28 32 64 40 72 74 30 2 54 22 54 56 20 8 34 24 34 50v230Z';
/** One hanging garland, from its knot round and back. */
const LOOP = 'M0 0C-14 30-56 76-56 124c0 36 26 58 56 58s56-22 56-58C56 76 14 30 0 0';
/** The loop's length, shared among 32 flowers. */
const STEP = 14.25;
const PETAL_ANGLES = Array.from({ length: 24 }, (_, index) => index * 15);

/** Round dashes of no length draw a bead, here a flower, at every step along the path. */
function Flowers({
  size,
  color,
  every,
  from = 0,
}: {
  size: number;
  color: string;
  every: number;
  from?: number;
}) {
  return (
    <path
      d={LOOP}
      stroke={color}
      strokeWidth={size}
      strokeDasharray={`0 ${every * STEP}`}
      strokeDashoffset={-from * STEP}
    />
  );
}

function Garland({ transform, main, second }: { transform: string; main: string; second: string }) {
  return (
    <g transform={transform} fill="none" strokeLinecap="round">
      <path
        d="M0 184c-15 4-22 14-23 26 13-3 21-12 23-26Zm0 0c15 4 22 14 23 26-13-3-21-12-23-26Z"
        fill="#6f9a4e"
      />
      <path d="M0 196v36" stroke="#fff6e6" strokeWidth="7" strokeDasharray="0 8.5" />
      <path d="M0 230c7 7 7 13 0 18-7-5-7-11 0-18Z" fill={second} />
      <Flowers size={20} color="#4d0c1d" every={1} />
      <Flowers size={17} color={main} every={1} />
      <Flowers size={19} color={second} every={4} />
      <Flowers size={13} color="#fff6e6" every={4} from={2} />
      <Flowers size={9} color="#7a173026" every={1} />
      <Flowers size={3} color="#7a173077" every={1} />
    </g>
  );
}

/** The two garlands of a wedding, hung together in a palace window. */
export function Garlands({ className }: { className?: string }) {
  return (
    <svg className={className} viewBox="0 0 360 440" width="360" height="440" aria-hidden>
      <path d={ARCH} fill="#5c0f23" stroke="#eda51f" strokeWidth="2" />
      <path
        d={ARCH}
        fill="#7a1730"
        stroke="#f3c566"
        strokeDasharray="0 7"
        strokeLinecap="round"
        strokeWidth="2.5"
        transform="translate(14.4 20) scale(.92)"
      />
      <g transform="translate(180 250)" fill="none" stroke="#f3c566" strokeOpacity=".22">
        <circle r="104" />
        <circle r="98" />
        {PETAL_ANGLES.map((angle) => (
          <path
            key={angle}
            d="M-13-103q0-18 13-31 13 13 13 31M0-110v-10"
            transform={`rotate(${angle})`}
          />
        ))}
      </g>
      <path d="M180 34v90" stroke="#f3c566" strokeWidth="1.5" />
      <Garland transform="translate(171 136) rotate(13)" main="#f3b52b" second="#e9821a" />
      <Garland transform="translate(189 136) rotate(-13)" main="#e9821a" second="#f2879a" />
      <path
        d="M180 96c10 10 10 22 0 34-10-12-10-24 0-34Zm-3 35c-14 0-22-8-24-20 12 0 20 8 24 20Zm6 0c14 0 22-8 24-20-12 0-20 8-24 20Z"
        fill="#fff6e6"
      />
      <path d="M8 418h344v8H8ZM0 430h360v4H0Z" fill="#eda51f" />
    </svg>
  );
}
