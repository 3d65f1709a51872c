import type { Profile } from '#shared/contracts/records/profile.ts';
import { photoAtSize } from '#shared/domain/uploads.ts';
import { Avatar } from '#shared/ui/avatar.tsx';

export function MemberAvatar({ profile, size }: { profile: Profile; size: number }) {
  const photo = profile.photoDetails?.profilePhoto;
  return (
    <Avatar
      size={size}
      name={profile.userDetails.personalDetails.fullName}
      src={photo && photoAtSize(photo, 'thumb')}
    />
  );
}
