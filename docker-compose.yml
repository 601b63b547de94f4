# The full office: Prosody, Rasa, and the agents with their web chat. See docs/guides/deployment.md.
name: dtom

x-service: &service
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-xmpp: &xmpp
  DTOM_XMPP_DOMAIN: ${DTOM_XMPP_DOMAIN:-agents.localhost}
  DTOM_XMPP_SECRET_FILE: /secrets/xmpp/secret
  DTOM_XMPP_CA_FILE: /secrets/xmpp/ca.crt

services:
  prosody:
    <<: *service
    build: {context: ., dockerfile: deploy/prosody/Dockerfile}
    command: [prosody.sh, serve]
    environment:
      <<: *xmpp
      DTOM_PEOPLE_DOMAIN: ${DTOM_PEOPLE_DOMAIN:-people.localhost}
      PROSODY_DATA: /var/lib/prosody
      PROSODY_INTERFACE: 0.0.0.0
    volumes:
      - prosody-data:/var/lib/prosody
      - xmpp-secrets:/secrets/xmpp
    ports:
      - 127.0.0.1:${DTOM_XMPP_PUBLISHED_PORT:-5222}:5222
    networks: [default]
    healthcheck:
      test: [CMD, prosody.sh, health]
      interval: 10s
      timeout: 10s
      start_period: 30s

  rasa:
    <<: *service
    build: {context: ., dockerfile: deploy/rasa/Dockerfile}
    command: [rasa.sh, serve]
    environment:
      DTOM_RASA_TOKEN_FILE: /secrets/rasa/token
      RASA_INTERFACE: 0.0.0.0
    volumes:
      - rasa-secrets:/secrets/rasa
    networks: [nlu]
    healthcheck:
      test: [CMD, rasa.sh, health]
      interval: 10s
      timeout: 10s
      start_period: 5m

  office:
    <<: *service
    build: {context: ., dockerfile: deploy/office/Dockerfile}
    command: [office.sh, up, /etc/dtom/office.yaml, --port, "8000"]
    environment:
      <<: *xmpp
      DTOM_XMPP_HOST: prosody
      DTOM_RASA_URL: http://rasa:5005
      DTOM_RASA_TOKEN_FILE: /secrets/rasa/token
      DTOM_COMMAND: docker compose exec office dtom
      DTOM_DATA: /var/lib/dtom
      DTOM_DATABASE_URL: ${DTOM_DATABASE_URL:-}
      DTOM_HTTP_HOST: 0.0.0.0
      DTOM_MAIL_URL: ${DTOM_MAIL_URL:-}
      DTOM_REMINDER_URLS: ${DTOM_REMINDER_URLS:-}
      DTOM_OIDC_ISSUER: ${DTOM_OIDC_ISSUER:-}
      DTOM_OIDC_CLIENT_ID: ${DTOM_OIDC_CLIENT_ID:-}
      DTOM_OIDC_CLIENT_SECRET: ${DTOM_OIDC_CLIENT_SECRET:-}
      DTOM_METRICS_TOKEN: ${DTOM_METRICS_TOKEN:-}
      DTOM_PUBLIC_URL: ${DTOM_PUBLIC_URL:-http://localhost:${DTOM_PORT:-8000}}
    volumes:
      - office-data:/var/lib/dtom
      - xmpp-secrets:/secrets/xmpp:ro
      - rasa-secrets:/secrets/rasa:ro
      # A file becomes /etc/dtom/office.yaml. A folder, which holds one, becomes /etc/dtom.
      - type: bind
        source: ${DTOM_OFFICE_FOLDER:-${DTOM_OFFICE_FILE:-./deploy/office.yaml}}
        target: /etc/dtom/office.yaml${DTOM_OFFICE_FOLDER:+/..}
        read_only: true
    ports:
      - 127.0.0.1:${DTOM_PORT:-8000}:8000
    networks: [default, nlu]
    depends_on:
      prosody: {condition: service_healthy}
      rasa: {condition: service_healthy}
    healthcheck:
      test: [CMD, office.sh, health, "8000"]
      interval: 10s
      timeout: 10s
      start_period: 1m

networks:
  default:
  nlu:
    internal: true # Rasa reads chat, so it gets no way out

volumes:
  office-data:
  prosody-data:
  xmpp-secrets:
  rasa-secrets:
