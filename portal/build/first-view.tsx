import { StaticRouter, type Path } from 'react-router-dom';
import { App } from '#portal/app/app.tsx';
import { asFallback, EarlyAnswers, type Answers } from '#portal/app/early-answers.tsx';
import { routes } from '#portal/app/routes.tsx';
import { SESSION_KEY } from '#portal/entities/member/use-member.ts';
import { settingsOf } from '#portal/common/use-site.ts';
import { searchInAddress } from '#portal/entities/search/search-address.ts';
import { searchKey } from '#portal/features/search/use-search-results.ts';
import {
  ANSWERS_ID,
  FIRST_VIEW_PAGE,
  scriptJson,
  type PageRequest,
  type Renderer,
} from '#shared/pages/first-view.ts';
import { ADDITIONS_KEY } from '#shared/ui/profile/use-additions.ts';
import { completePage, publicPage } from './page-body.ts';
import { toHtml } from './to-html.ts';

const render = ({ language, site, now }: PageRequest, location: Partial<Path>, answers: Answers) =>
  toHtml(
    language,
    <StaticRouter location={location}>
      <EarlyAnswers fallback={asFallback(answers)}>
        <App routes={routes} settings={settingsOf(site, now)} />
      </EarlyAnswers>
    </StaticRouter>,
  );

const asScript = (answers: Answers) =>
  `<script type="application/json" id="${ANSWERS_ID}">${scriptJson(answers)}</script>`;

export const renderFirstView: Renderer['renderFirstView'] = async (request) => {
  const { frame, query, call } = request;
  // The browser must switch to that candidate first.
  if (new URLSearchParams(query).has('for')) return undefined;
  const session = await call('/user/session', {});
  const { member } = session;
  if (member?.state !== 'active' && member?.state !== 'pending') return undefined;

  const { filters, sort } = searchInAddress(new URLSearchParams(query));
  const key = searchKey(filters, sort, member);
  const answers: Answers = [
    [SESSION_KEY, session],
    [key, await call(key[0], key[1])],
    [ADDITIONS_KEY, await call(...ADDITIONS_KEY)],
  ];
  const body = await render(request, { pathname: FIRST_VIEW_PAGE, search: query }, answers);
  return completePage(frame, body, asScript(answers));
};

export const renderWithWords: Renderer['renderWithWords'] = async (request, pathname, words) => {
  const answers: Answers = [[['/site/words', { language: request.language }], words]];
  return publicPage(request.frame, await render(request, { pathname }, answers), asScript(answers));
};
