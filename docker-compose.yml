# Needs BOT_TOKEN and POSTGRES_PASSWORD, in .env or the environment. See docs/operating.md.

# Containers and volumes are named after this. .env.example gives each checkout its own.
# A .env from release 1.0.0 has no such line, and keeps the volume that it has.
name: ${DEPLOYMENT-wordgames}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Unlike the default, it rotates its files.

x-wordgames: &wordgames
  <<: *service
  build: .
  init: true
  depends_on:
    db:
      condition: service_healthy

x-database: &database
  # Not .env's DATABASE_URL, which is for the bot on the host: in here it would name a new, empty file.
  DATABASE_URL: ${EXTERNAL_DATABASE_URL:-postgresql://wordgames@db/wordgames}
  # The password stays out of the address, where @ or / would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose one and put it in .env}

services:
  bot:
    <<: *wordgames
    environment:
      <<: *database
      BOT_TOKEN: ${BOT_TOKEN:?get one from @BotFather and put it in .env}
      BOT_MODE:
      PUBLIC_URL:
      WEBHOOK_SECRET:
      ADMIN_IDS:
      METRICS_PORT:
      LOG_LEVEL:
      LOG_FORMAT:
      TELEGRAM_API_URL:
      TELEGRAM_PROXY:
      HTTP_HOST: 0.0.0.0 # Only the other containers reach it: no port is published.
      HTTP_PORT: ${HTTP_PORT:-8080}
      DICTIONARY_DIR: ${DICTIONARY_DIR:+/dictionaries}
    volumes:
      - type: bind
        source: ${DICTIONARY_DIR:-./dictionaries}
        target: /dictionaries
        read_only: true
    deploy:
      replicas: ${REPLICAS:-1}
    stop_grace_period: 20s

  # A backup at its start and then daily, a week of them kept. A failed one is tried again in a minute.
  backup:
    <<: *wordgames
    environment: *database
    command:
      - sh
      - -c
      - while true; do wordgames backup /backups --keep-days 7 && sleep 86400 || sleep 60; done
    # A folder of the host outlives `docker compose down --volumes`. Docker makes it as root.
    volumes: ["./backups:/backups"]
    working_dir: / # So that a plain `wordgames backup` writes there too.
    user: root
    deploy:
      replicas: ${DAILY_BACKUPS:-1}
    healthcheck:
      test: [CMD-SHELL, "find /backups -name 'wordgames-*.db' -mmin -1500 | grep -q ."]
      interval: 1m

  db:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: wordgames
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one and put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the temporary server of the first start listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordgames]
      interval: 3s
      retries: 20

  # Gets a certificate for PUBLIC_URL and spreads requests over the replicas.
  proxy:
    <<: *service
    image: caddy:2
    profiles: [https]
    environment:
      PUBLIC_URL:
      HTTP_PORT: ${HTTP_PORT:-8080}
    # Given a path, even a lone /, Caddy answers every other path with an empty 200, and updates would be lost.
    entrypoint:
      - sh
      - -c
      - |
        export PUBLIC_URL="$${PUBLIC_URL%/}"
        case "$$PUBLIC_URL" in "" | *://*/*)
          echo "This proxy needs a PUBLIC_URL with no path, such as https://games.example.org" >&2
          exit 1
        esac
        exec caddy run --config /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddy:
    content: |
      {
        # With each 502 Caddy would log the request: the webhook's secret, and the visitor's address.
        log {
          format filter {
            wrap json
            fields {
              request delete
            }
          }
        }
      }
      {$$PUBLIC_URL} {
        reverse_proxy {
          dynamic a bot {$$HTTP_PORT} {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  database:
  certificates:
