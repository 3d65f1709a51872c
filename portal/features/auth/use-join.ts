import { useSite } from '#portal/common/use-site.ts';
import { shownVersions } from '#portal/entities/consent/use-consents.ts';
import { refreshMember } from '#portal/entities/member/use-member.ts';
import { goToCheckout } from '#portal/entities/payment/checkout.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';

type Account = Pick<Input<'/user/create'>, 'mobileNumber' | 'email' | 'password' | 'otp'>;

/** Creates the account of someone who has ticked the declarations, and goes on to the payment. */
export function useJoin() {
  const { checkoutScript, payment, plans, fee: shownFee } = useSite();
  return async (account: Account) => {
    const consents = shownVersions('eligible', 'truthful', 'profile');
    await api.post('/user/create', { ...account, consents });
    // The account exists now, so a payment that cannot start is retried from the payment page.
    // That page also offers the plans, asks what a tax invoice needs, and explains office payments.
    if (payment.online && !payment.withGst && !plans) {
      await goToCheckout(checkoutScript, { shownFee }).catch((error: unknown) =>
        toast.error(failureMessage(error)),
      );
    }
    await refreshMember();
  };
}
