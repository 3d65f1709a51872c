# UNTRIED: this has never been started. See docs/operator/production.md.
name: sobat

services:
  sobat:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 90s
    env_file: .env
    environment:
      SECRET_KEY: ${SECRET_KEY:?Put SECRET_KEY in .env}
      DATABASE_URL: mysql://sobat:${MYSQL_PASSWORD:?Put MYSQL_PASSWORD in .env}@mysql/sobat
      HOST: 0.0.0.0
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-1}
      PORT: 3000
      DATA_DIR: /var/lib/sobat/data
    # For the TLS proxy on this machine alone.
    ports: ['127.0.0.1:3000:3000']
    # The nightly backups are on it too, in data/backups.
    volumes: ['files:/var/lib/sobat']
    depends_on:
      mysql:
        condition: service_healthy

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: sobat
      MYSQL_USER: sobat
      MYSQL_PASSWORD: ${MYSQL_PASSWORD}
      MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
    volumes: ['database:/var/lib/mysql']
    healthcheck:
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]
      interval: 5s
      retries: 60

volumes:
  database:
  files:
