/** What `sobat init` writes under the key, for the operator to fill in. */
export const SETTINGS_TEMPLATE = `
# docs/operator/settings.md lists every setting. Remove the # from a line to use it.

# The address that members type.
# PUBLIC_URL=https://example.com
# PORT=3000
# How many proxies stand in front of Sobat. One on this machine needs no setting.
# TRUSTED_PROXIES=1

# DATA_DIR=./data
# A backup is made every night, and seven are kept. Another disk is the better place.
# BACKUP_DIR=./data/backups
# NIGHTLY_BACKUP=on
# Without this, the database is a SQLite file in DATA_DIR. Set it before \`sobat init\`.
# DATABASE_URL=mysql://user:password@localhost/sobat

# Several servers need one bucket for photos and documents.
# S3_ENDPOINT=https://s3.ap-south-1.amazonaws.com
# S3_REGION=ap-south-1
# S3_BUCKET=
# S3_ACCESS_KEY_ID=
# S3_SECRET_ACCESS_KEY=

# A folder of UIDAI's certificates, to verify the QR code on an Aadhaar.
# AADHAAR_CERTIFICATES_DIR=./certificates
# KEEP_DOCUMENT_DAYS=30

# SMTP_URL=smtps://user:password@mail.example.com:465
# MAIL_FROM=no-reply@example.com

# PHONEPE_ENV=sandbox
# PHONEPE_CLIENT_ID=
# PHONEPE_CLIENT_SECRET=
# PHONEPE_CLIENT_VERSION=
# PHONEPE_WEBHOOK_USERNAME=
# PHONEPE_WEBHOOK_PASSWORD=

# Codes and news by SMS. \`sobat sms-templates\` prints what to register: see docs/operator/sms.md.
# MSG91_AUTH_KEY=
# MSG91_CODE_TEMPLATE=
# MSG91_NEWS_TEMPLATE=
# MSG91_REPORT_TOKEN=

# SITE_NAME=Sobat
# LEGAL_NAME=
# SUPPORT_PHONE=
# SUPPORT_EMAIL=
# OFFICE_ADDRESS=
# The law asks for a grievance officer: see docs/owner/law.md.
# GRIEVANCE_OFFICER=
# FEE_RUPEES=701
# OFFICE_UPI_ID=
# GSTIN=
# GST_SAC=
# GST_RATE=18
# OTP_DIGITS=6
`;
