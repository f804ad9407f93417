# The site and PostgreSQL, behind a TLS proxy on the host. docs/deploying.md has the steps.
name: sheepnights

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: postgres://sheepnights:${POSTGRES_PASSWORD:?Set it in deploy/.env}@database/sheepnights
      SHEEPNIGHTS_PUBLIC_URL: ${SHEEPNIGHTS_PUBLIC_URL:?Set it in deploy/.env}
      # The proxy arrives from the engine's own address. Only this computer can reach the port.
      SHEEPNIGHTS_TRUSTED_PROXY: "*"
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: sheepnights
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sheepnights]
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  data:
  database:
