import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { FormCard } from '#portal/common/form-card.tsx';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import { useSession } from '#portal/entities/member/use-member.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './auth.module.css';
import { useAuthState } from './auth-state.ts';
import { CodeStep } from './code-step.tsx';
import { LoginForm } from './login-form.tsx';
import { SignupForm } from './signup-form.tsx';

const TABS = ['login', 'signup'] as const;
type Tab = (typeof TABS)[number];

export default function AuthPage() {
  const { t } = useTranslation('portal-auth');
  const member = useSession().data?.member;
  const [query, setQuery] = useSearchParams();
  const state = useAuthState();
  const [chosenPassword, setChosenPassword] = useState('');
  const tab: Tab = query.get('tab') === 'signup' ? 'signup' : 'login';
  const otherTab: Tab = tab === 'login' ? 'signup' : 'login';

  function open(next: Tab) {
    setQuery(next === 'login' ? {} : { tab: next }, { replace: true, state });
    document.getElementById(`${next}-tab`)?.focus();
  }

  if (member) return <Navigate to={state.from ?? landingPath(member)} replace />;
  if (state.sent) return <CodeStep sent={state.sent} chosenPassword={chosenPassword} />;
  return (
    <FormCard title={t(`title.${tab}`)}>
      <div role="tablist" aria-label={t('tabs')} className={styles.tabs}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`${name}-tab`}
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls="auth-panel"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => open(name)}
            onKeyDown={({ key }) => {
              if (key === 'ArrowLeft' || key === 'ArrowRight') open(otherTab);
            }}
          >
            {t(`tab.${name}`)}
          </button>
        ))}
      </div>
      {state.from && tab === 'login' && <Notice>{t('login.resume')}</Notice>}
      <div id="auth-panel" role="tabpanel" aria-labelledby={`${tab}-tab`}>
        {tab === 'login' ? (
          <LoginForm />
        ) : (
          <SignupForm chosenPassword={chosenPassword} onChoosePassword={setChosenPassword} />
        )}
      </div>
      <Button variant="ghost" size="small" onClick={() => open(otherTab)}>
        {t(`switchTo.${otherTab}`)}
      </Button>
    </FormCard>
  );
}
