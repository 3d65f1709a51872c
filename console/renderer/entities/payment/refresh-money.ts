import { refreshCalls } from '#shared/ui/use-call.ts';
import { refreshMembers } from '#console/renderer/entities/member/refresh-members.ts';

/** After a payment or a refund, which changes a membership too. */
export async function refreshMoney(): Promise<void> {
  await Promise.all([
    refreshCalls(
      '/admin/payments',
      '/admin/payments/receipt',
      '/admin/payments/cashSummary',
      '/admin/user/getDashboard',
    ),
    refreshMembers(),
  ]);
}
