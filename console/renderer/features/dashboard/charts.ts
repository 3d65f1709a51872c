import type { TFunction } from 'i18next';
import type { Output } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { formatDate, formatIncomeShort, formatRupees } from '#shared/domain/format.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Role } from '#shared/domain/staff.ts';
import { formatCount, formatDuration } from '#console/renderer/common/format.ts';
import { decisionsMade, membersWaiting, membersWhoJoined, paymentsReceived } from './list-links.ts';
import { groupDays, grainOf, type Period } from './period.ts';

export interface Figure {
  value: number;
  text: string;
  /** The list that holds what it counts. */
  to: string | undefined;
}

export interface ChartRow {
  label: string;
  /** A shorter label, for the axis. */
  tick?: string;
  /** One for each series. */
  figures: Figure[];
}

export interface Chart {
  title: string;
  note: string;
  /** Over the whole period. */
  total: Figure;
  rowHeading: string;
  rows: ChartRow[];
  series: { name: string; colour: string }[];
  /** Labels the axis of a chart over time. A chart without it has its bars lying down. */
  formatAxis?: (value: number) => string;
}

type Trends = Output<'/admin/dashboard/trends'>;
type Span = Period & { days: Trends['days'] };

interface Reader {
  t: TFunction<['console-dashboard', 'review']>;
  language: Language;
  role: Role;
}

const count = (value: number, to: string): Figure => ({ value, text: formatCount(value), to });

const sum = ({ days }: Span, figure: Exclude<keyof Span['days'][number], 'day'>) =>
  days.reduce((total, day) => total + day[figure], 0);

/** Links come from the answer's own days, so they hold while another period is loading. */
export function chartsOf(trends: Trends, reader: Reader): Chart[] {
  const { days } = trends;
  const whole = { from: days[0]?.day ?? '', to: days.at(-1)?.day ?? '', days };
  const { signUps, income, decisions, timeToDecision } = chartsOverTime(whole, reader);
  return [
    signUps,
    income,
    funnel(trends, whole, reader),
    backlog(trends, reader),
    decisions,
    timeToDecision,
  ];
}

function chartsOverTime(whole: Span, { t, language, role }: Reader) {
  const grain = grainOf(whole.days.length);
  const spans = groupDays(whole.days, grain);

  function labels({ from, to }: Period) {
    const [first, last] = [formatDate(from, language), formatDate(to, language)];
    const [day, month, year] = first.split(' ');
    return {
      label: from === to ? first : `${first} – ${last}`,
      tick: grain === 'month' ? `${month} ${year}` : `${day} ${month}`,
    };
  }

  const overTime = (...figures: ((span: Span) => Figure)[]) => ({
    rowHeading: t(`grain.${grain}`),
    rows: spans.map((span) => ({ ...labels(span), figures: figures.map((of) => of(span)) })),
  });

  const joined = (span: Span) => count(sum(span, 'signUps'), membersWhoJoined(span));
  const approved = (span: Span) => count(sum(span, 'approved'), decisionsMade(span, 'ACTIVE'));
  const rejected = (span: Span) => count(sum(span, 'rejected'), decisionsMade(span, 'REJECT'));

  function received(span: Span): Figure {
    const value = sum(span, 'income');
    return { value, text: formatRupees(value), to: paymentsReceived(role, span) };
  }

  function waited(span: Span): Figure {
    const decided = sum(span, 'waitedCount');
    if (decided === 0) return { value: 0, text: '–', to: undefined };
    const minutes = Math.round(sum(span, 'waitedMinutes') / decided);
    const text = formatDuration(minutes * MINUTE);
    return { value: minutes / 60, text, to: decisionsMade(span) };
  }

  return {
    signUps: {
      title: t('signUps.title'),
      note: t('signUps.note'),
      total: joined(whole),
      series: [{ name: t('signUps.title'), colour: 'var(--color-primary)' }],
      formatAxis: formatCount,
      ...overTime(joined),
    },
    income: {
      title: t('income.title'),
      note: t('income.note'),
      total: received(whole),
      series: [{ name: t('income.title'), colour: 'var(--color-success)' }],
      formatAxis: (rupees: number) => formatIncomeShort(rupees, language),
      ...overTime(received),
    },
    decisions: {
      title: t('decisions.title'),
      note: t('decisions.note'),
      total: count(approved(whole).value + rejected(whole).value, decisionsMade(whole)),
      series: [
        { name: t('review:state.active'), colour: 'var(--color-info)' },
        { name: t('review:state.rejected'), colour: 'var(--color-line-strong)' },
      ],
      formatAxis: formatCount,
      ...overTime(approved, rejected),
    },
    timeToDecision: {
      title: t('timeToDecision.title'),
      note: t('timeToDecision.note'),
      total: waited(whole),
      series: [{ name: t('timeToDecision.series'), colour: 'var(--color-info)' }],
      formatAxis: (hours: number) => t('timeToDecision.hours', { hours: formatCount(hours) }),
      ...overTime(waited),
    },
  };
}

function funnel(trends: Trends, period: Period, { t }: Reader): Chart {
  const reached = (stage: Trends['funnel'][number]['stage']) =>
    count(
      trends.funnel.find((step) => step.stage === stage)?.count ?? 0,
      membersWhoJoined(period, stage),
    );
  return {
    title: t('funnel.title'),
    note: t('funnel.note'),
    total: reached('approved'),
    series: [{ name: t('members'), colour: 'var(--color-primary)' }],
    rowHeading: t('funnel.step'),
    rows: trends.funnel.map(({ stage }) => ({
      label: t(`review:stage.${stage}`),
      figures: [reached(stage)],
    })),
  };
}

function backlog(trends: Trends, { t }: Reader): Chart {
  function label({ minDays: min, maxDays: max }: Trends['backlog'][number]) {
    if (max === null) return t('backlog.atLeast', { min });
    if (max === 0) return t('backlog.today');
    return min === max ? t('backlog.exactly', { count: min }) : t('backlog.between', { min, max });
  }
  return {
    title: t('backlog.title'),
    note: t('backlog.note'),
    total: count(
      trends.backlog.reduce((total, band) => total + band.count, 0),
      membersWaiting(),
    ),
    series: [{ name: t('members'), colour: 'var(--color-info)' }],
    rowHeading: t('backlog.waited'),
    rows: trends.backlog.map((band) => ({
      label: label(band),
      figures: [count(band.count, membersWaiting(band.submittedFrom, band.submittedTo))],
    })),
  };
}
