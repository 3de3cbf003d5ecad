# Put POSTGRES_PASSWORD and PUBLIC_URL in a .env file beside this one. See docs/hosting.md.
#   One server:          docker compose up --build
#   nginx and two:       docker compose --profile cluster up --build nginx

x-settings: &settings
  DATABASE_URL: postgres://riposte@postgres/riposte
  PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
  # Inside a container the server cannot see the host's address.
  PUBLIC_URL: ${PUBLIC_URL:?Set the address that players will use, such as http://192.168.1.23:3000}
  TRUST_PROXY: ${TRUST_PROXY:-}
  NARRATOR_KEY: ${NARRATOR_KEY:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  RATE_LIMIT_FACTOR: ${RATE_LIMIT_FACTOR:-}

x-server: &server
  build: .
  init: true
  restart: unless-stopped
  # Longer than a server waits for the requests under way.
  stop_grace_period: 15s
  depends_on:
    postgres:
      condition: service_healthy

services:
  riposte:
    <<: *server
    environment: *settings
    ports:
      - '${PORT:-3000}:3000'

  # No port is published: only the other containers reach it.
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: riposte
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'riposte']
      interval: 2s
      retries: 30

  server-1: &proxied
    <<: *server
    profiles: [cluster]
    environment:
      <<: *settings
      TRUST_PROXY: 'true'

  server-2: *proxied

  nginx:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports:
      - '${NGINX_PORT:-8080}:80'
    volumes:
      - ./deploy/nginx.conf:/riposte.conf:ro
    command:
      - sh
      - -c
      - >-
        sed 's/127.0.0.1:3001/server-1:3000/; s/127.0.0.1:3002/server-2:3000/' /riposte.conf
        > /etc/nginx/conf.d/default.conf && exec nginx -g 'daemon off;'
    depends_on:
      server-1:
        condition: service_healthy
      server-2:
        condition: service_healthy

volumes:
  postgres:
