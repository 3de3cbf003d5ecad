# Put POSTGRES_PASSWORD and PUBLIC_URL in a .env file beside this one. See docs/hosting.md.
services:
  riposte:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '${PORT:-3000}:3000'
    environment:
      DATABASE_URL: postgres://riposte@postgres/riposte
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
      # Inside a container the server cannot see the host's address.
      PUBLIC_URL: ${PUBLIC_URL:?Set the address that players will use, such as http://192.168.1.23:3000}
      TRUST_PROXY: ${TRUST_PROXY:-}
      NARRATOR_KEY: ${NARRATOR_KEY:-}
    depends_on:
      postgres:
        condition: service_healthy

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

volumes:
  postgres:
