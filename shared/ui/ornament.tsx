/** A rule with a lotus at its centre, as under the names on an invitation. */
export function Ornament({ className }: { className?: string }) {
  return (
    <svg
      className={className}
      viewBox="0 0 160 20"
      width="160"
      height="20"
      fill="var(--color-accent)"
      aria-hidden
    >
      <path d="M80 1c5 5 5 11 0 17-5-6-5-12 0-17ZM78 19c-7 0-11-4-12-10 6 0 10 4 12 10ZM82 19c7 0 11-4 12-10-6 0-10 4-12 10Z" />
      <path d="m57 11 3 3-3 3-3-3ZM103 11l3 3-3 3-3-3ZM0 14l50-.8v1.6ZM160 14l-50-.8v1.6Z" />
    </svg>
  );
}
